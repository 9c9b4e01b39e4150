import type { EntryMessage } from "@romp/shared/protocol/client-messages";
import { Refusal, refusalFromText } from "@romp/shared/protocol/codes";
import { CUP } from "@romp/shared/protocol/cup";
import { refuseIfCountUnfit } from "@romp/shared/session/setups";
import { matchMaker } from "colyseus";
import { nanoid } from "nanoid";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Caller } from "../network/callers.ts";
import { deviceKeyOf } from "../storage/homes.ts";
import { noSuchParty } from "./codes.ts";
import { openWorld } from "./hosted-world.ts";
import type { Ticket } from "./member.ts";
import { type PartyOptions, type PartyRoom, ROOM_NAME } from "./party-room.ts";
import type { Services } from "./services.ts";

const ENTRIES_PER_SECOND = 500;
/** A hall is one address, and scans all at once. So those who may join an audience are counted over this long. */
const HALL_SECONDS = 5;

function rethrowRefusal(error: Error): never {
  throw refusalFromText(error.message) ?? error;
}

/** Turns a create or a join, by whichever way it came, into a seat reservation in a room of any process. */
export class Matchmaking {
  readonly #entries = new RateLimiterMemory({ points: ENTRIES_PER_SECOND, duration: 1 });
  readonly #hallEntries = new RateLimiterMemory({ points: ENTRIES_PER_SECOND * HALL_SECONDS, duration: HALL_SECONDS });
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  async reserve(message: EntryMessage, caller: Caller, wantsReasons: boolean): Promise<matchMaker.ISeatReservation> {
    const entries = message.type === "phone:join" && message.data.audience ? this.#hallEntries : this.#entries;
    await entries.consume(caller.address).catch(() => {
      throw Refusal.of("RATE_LIMITED", "tooManyJoins");
    });
    if (message.type === "display:create_session") return this.#create(message, caller, wantsReasons);
    const { sessionId, isInvited } = await this.#services.codes.partyNamedIn(message.data, caller.address);
    const deviceKey = message.data.deviceId && deviceKeyOf(message.data.deviceId);
    if (message.type === "display:join") {
      return this.#seat(sessionId, {
        arrival: { role: "display", token: message.data.displayToken, deviceKey, language: message.data.language },
        caller,
        wantsReasons,
      });
    }
    const { name, token, accountToken, handover, evenMidGame, audience, wantsSeat, language } = message.data;
    const arrival = {
      role: "phone",
      name,
      token,
      deviceKey,
      handover,
      isInvited,
      evenMidGame,
      audience,
      wantsSeat,
      language,
    } as const;
    return this.#seat(sessionId, { arrival, accountToken, caller, wantsReasons });
  }

  async #create(
    { data }: EntryMessage & { type: "display:create_session" },
    caller: Caller,
    wantsReasons: boolean,
  ): Promise<matchMaker.ISeatReservation> {
    const { playerCount = null, settings: inherited, language } = data;
    const { offer } = this.#services;
    const isCup = data.game === CUP;
    const named = data.game ?? (data.worldId && offer.games.find(({ save }) => save)?.id);
    const game = offer.named(isCup ? undefined : named);
    refuseIfCountUnfit(game, playerCount);
    const id = nanoid();
    const opened = game.save ? await openWorld(this.#services, game, data, id) : null;
    if (opened && "openIn" in opened) {
      const busy = Refusal.of("INTERNAL", "worldBusy");
      return this.#seat(
        opened.openIn,
        { arrival: { role: "display", accountId: opened.accountId }, caller, wantsReasons },
        busy,
      );
    }
    const options: PartyOptions = { id, game, isCup, playerCount, inherited, language, opened, creator: caller };
    await matchMaker.createRoom(ROOM_NAME, options).catch(rethrowRefusal);
    const { session } = matchMaker.getLocalRoomById(id) as PartyRoom;
    const deviceKey = data.deviceId && deviceKeyOf(data.deviceId);
    return this.#seat(id, {
      arrival: { role: "display", token: session.displayToken, deviceKey },
      caller,
      wantsReasons,
    });
  }

  async #seat(sessionId: string, ticket: Ticket, ifMissing = noSuchParty()): Promise<matchMaker.ISeatReservation> {
    const room = await this.#services.directory.roomOf(sessionId);
    if (!room) throw ifMissing;
    if (room.metadata?.seatsCrowd) await this.#services.codes.expectCrowd(ticket.caller.address);
    return matchMaker.reserveSeatFor(room, ticket).catch(() => {
      throw Refusal.of("INTERNAL", "partyUnreachable");
    });
  }
}
