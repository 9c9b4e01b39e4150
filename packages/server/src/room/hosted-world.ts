import type { Game } from "@romp/shared/games/game";
import type { ClientMessage, ClientMessages } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { CUP } from "@romp/shared/protocol/cup";
import { requireControls } from "@romp/shared/session/dispatch";
import { chooseCup, chooseGame, refuseIfCannotChoose } from "@romp/shared/session/game-choice";
import { tell } from "@romp/shared/session/notices";
import { retitleWorld } from "@romp/shared/session/ownership";
import { snapshotWorld } from "@romp/shared/session/play";
import { isPresentPerson } from "@romp/shared/session/roster";
import { defaultOptions, type Session, type World } from "@romp/shared/session/session";
import type { OpenWorld } from "../storage/worlds.ts";
import type { Member } from "./member.ts";
import { findHome, shareHome } from "./party-home.ts";
import type { Services } from "./services.ts";

/** A world as storage holds it, and as the rules see it. */
export interface OpenedWorld {
  stored: OpenWorld;
  world: World;
}

/** Checks the account, then opens its world for this session, unless another has it open. */
export async function openWorld(
  services: Services,
  game: Game,
  { worldId, accountToken }: { worldId?: string; accountToken?: string },
  sessionId: string,
): Promise<OpenedWorld | { openIn: string; accountId: string }> {
  const accountId = await services.accounts.signIns.verify(accountToken);
  if (!worldId) throw Refusal.of("INVALID_PAYLOAD", "worldIdMissing");
  return openOwned(services, game, worldId, accountId, sessionId);
}

/** For a party that is brought back. Null if its world has been deleted, or opened in another party. */
export async function reopenWorld(
  services: Services,
  game: Game,
  { id, ownerId }: Pick<World, "id" | "ownerId">,
  sessionId: string,
): Promise<OpenedWorld | null> {
  const opened = await openOwned(services, game, id, ownerId, sessionId).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw Refusal.of("INTERNAL", "lookupDown");
    if (error.code !== "NOT_OWNER") throw error;
  });
  return !opened || "openIn" in opened ? null : opened;
}

async function openOwned(
  { worlds, log }: Services,
  game: Game,
  worldId: string,
  accountId: string,
  sessionId: string,
): ReturnType<typeof openWorld> {
  const stored = await worlds.open(worldId, accountId, sessionId);
  if ("openIn" in stored) return { ...stored, accountId };
  const { name, seed, ownerId, saved } = stored;
  try {
    // Otherwise a save that the game cannot read would open, and then fail unexplained at every Ready.
    game.setup({ seed, options: defaultOptions(game), saved });
  } catch (err) {
    log.error({ err, worldId }, "A world's save could not be read");
    void stored.close();
    throw Refusal.of("INTERNAL", "worldDamaged");
  }
  return { stored, world: { id: worldId, name, seed, ownerId, saved } };
}

type WorldMessage = Extract<ClientMessage, { kind: "other"; type: "select_game" | "share_home" }>;

/** Applies a rule to the session, and sends its effects. */
type Act = (rule: (session: Session, nowMs: number) => void) => void;

/** Opens the world that a session is to play, if any, and keeps it saved. */
export class HostedWorld {
  readonly #session: Session;
  readonly #services: Services;
  readonly #onLost: () => void;
  #stored: OpenWorld | undefined;

  constructor(session: Session, services: Services, onLost: () => void) {
    this.#session = session;
    this.#services = services;
    this.#onLost = onLost;
  }

  /** The messages that the rules cannot answer alone, because they may wait for storage. */
  async answer(member: Member, message: WorldMessage, act: Act): Promise<void> {
    if (message.type === "select_game") return this.#select(member, message.data, act);
    act((session, nowMs) => requireControls(session, member.id, nowMs));
    const told = await shareHome(this.#services, this.#session, member, message.data);
    act((session) => {
      for (const id of told) tell(session, { id }, "home:shared", { worldId: message.data.worldId });
    });
  }

  async #select(member: Member, choice: ClientMessages["select_game"], act: Act): Promise<void> {
    const { id, caller } = member;
    if (choice.game === CUP) {
      return act((session, nowMs) => {
        requireControls(session, id, nowMs);
        chooseCup(session, nowMs);
        this.replaceWith(null);
      });
    }
    const game = this.#services.offer.named(choice.game);
    act((session, nowMs) => {
      requireControls(session, id, nowMs);
      refuseIfCannotChoose(session, game);
    });
    const opened = game.save ? await this.#open(member, game, choice) : null;
    if (opened && "openIn" in opened) {
      if (opened.openIn === this.#session.id) return;
      const { joinUrl } = this.#services.links.to(opened.openIn, caller.origin);
      throw Refusal.of("WORLD_OPEN", "worldOpenElsewhere", { link: joinUrl });
    }
    try {
      act((session, nowMs) => {
        // Anything may have happened while the world was loading.
        if (session.ended) throw Refusal.of("SESSION_NOT_FOUND", "partyEnded");
        requireControls(session, id, nowMs);
        chooseGame(session, id, game, opened?.world ?? null, nowMs);
        this.replaceWith(opened);
      });
    } catch (error) {
      void opened?.stored.close();
      throw error;
    }
  }

  async #open(member: Member, game: Game, choice: ClientMessages["select_game"]): ReturnType<typeof openWorld> {
    const session = this.#session;
    if (!choice.home) return openWorld(this.#services, game, choice, session.id);
    const { id, ownerId } = await findHome(this.#services, session, member, choice);
    this.#services.worlds.askFor(id);
    return openOwned(this.#services, game, id, ownerId, session.id);
  }

  save({ atOnce }: { atOnce?: boolean }): void {
    if (atOnce) this.#stored?.saveNow();
    else this.#stored?.saveSoon();
  }

  /** The one before is saved and released, however many tries that takes. */
  replaceWith(opened: OpenedWorld | null): void {
    const session = this.#session;
    void this.#stored?.close();
    this.#stored = opened?.stored;
    opened?.stored.attach({
      snapshot: () => {
        if (session.world === opened.world) snapshotWorld(session, this.#services.clock.now());
        return opened.world.saved;
      },
      onFailing(failing): void {
        session.saveFailing = failing;
        session.changed = true;
      },
      onLost: this.#onLost,
      onRetitled: (title) => retitleWorld(session, title, this.#services.clock.now()),
      // A family that has closed its big screen and opened another should not have to wait for the old party to end.
      onWanted: () => {
        if (session.displays.length > 0 || session.seats.some(isPresentPerson)) return;
        this.replaceWith(null);
        this.#onLost();
      },
    });
  }
}
