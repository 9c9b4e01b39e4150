import { gameById } from "@romp/shared/games/registry";
import type { ClientMessage } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { dispatch, leave, requireControls } from "@romp/shared/session/dispatch";
import { chooseGame, refuseIfCannotChoose } from "@romp/shared/session/game-choice";
import type { Arrival } from "@romp/shared/session/session";
import { openWorld } from "../room/hosted-world.ts";
import type { Services } from "../room/services.ts";
import type { Member, Wire } from "./member.ts";
import type { Party } from "./party.ts";

/** A connection's place in a session, in this process or another. */
export interface Membership {
  sessionId: string;
  role: Arrival["role"];
  /** The session is in another process. */
  isRelayed?: true;
  /** False once they have left or been dismissed. */
  isCurrent(): boolean;
  receive(message: ClientMessage): Promise<void> | void;
  /** The socket has gone. */
  drop(): void;
}

type GameChoice = Extract<ClientMessage, { kind: "other"; type: "select_game" }>["data"];

async function selectGame(party: Party, member: Member, choice: GameChoice, services: Services): Promise<void> {
  const game = gameById(choice.game);
  party.act((session, nowMs) => {
    requireControls(session, member.id, nowMs);
    refuseIfCannotChoose(session, game);
  });
  const opened = game.save ? await openWorld(services, game, choice, party.session.id) : null;
  if (opened && "openIn" in opened) {
    if (opened.openIn === party.session.id) return;
    const { joinUrl } = services.links.to(opened.openIn, member.origin);
    throw new Refusal("WORLD_OPEN", `That world is already open at ${joinUrl}`, joinUrl);
  }
  try {
    party.act((session, nowMs) => {
      // Anything may have happened while the world was loading.
      if (session.ended) throw new Refusal("SESSION_NOT_FOUND", "That party has ended.");
      requireControls(session, member.id, nowMs);
      chooseGame(session, member.id, game, opened?.world ?? null, nowMs);
      party.world.replaceWith(opened);
    });
  } catch (error) {
    void opened?.stored.close();
    throw error;
  }
}

export function joinParty(party: Party, arrival: Arrival, wire: Wire, origin: string, services: Services): Membership {
  const member = party.enter(arrival, wire, origin);
  return {
    sessionId: party.session.id,
    role: member.role,
    isCurrent: () => party.audience.has(member),
    drop: () => party.drop(member),
    receive(message): Promise<void> | void {
      if (message.kind === "entry") return party.audience.greet(member);
      if (message.kind !== "other") return party.act((session, nowMs) => dispatch(session, member.id, message, nowMs));
      if (message.type === "select_game") return selectGame(party, member, message.data, services);
      if (message.type === "leave") party.act((session, nowMs) => leave(session, member.id, nowMs));
    },
  };
}
