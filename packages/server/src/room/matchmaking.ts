import type { EntryMessage } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import { CUP } from "@romp/shared/protocol/cup";
import { refuseIfCountUnfit } from "@romp/shared/session/setups";
import { type IRoomCache, matchMaker } from "colyseus";
import { nanoid } from "nanoid";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Caller } from "../network/callers.ts";
import { deviceKeyOf } from "../storage/homes.ts";
import { hashRoomKey, type StoredRoom, setupIn } from "../storage/rooms.ts";
import { noSuchParty, unreachable } from "./codes.ts";
import { openWorld } from "./hosted-world.ts";
import { rethrowRefusal } from "./inbox.ts";
import type { Ticket } from "./member.ts";
import { type PartyRoom, ROOM_NAME } from "./party-room.ts";
import type { PartyOptions } from "./party-setup.ts";
import { Revival } from "./revival.ts";
import type { Services } from "./services.ts";

const ENTRIES_PER_SECOND = 500;
/** A hall is one address, and scans all at once. So those who may join an audience are counted over this long. */
const HALL_SECONDS = 5;

/** Turns a create or a join, by whichever way it came, into a seat reservation in a room of any process. */
export class Matchmaking {
  readonly #entries = new RateLimiterMemory({ points: ENTRIES_PER_SECOND, duration: 1 });
  readonly #hallEntries = new RateLimiterMemory({ points: ENTRIES_PER_SECOND * HALL_SECONDS, duration: HALL_SECONDS });
  readonly #services: Services;
  /** By session id. A party has its world a moment before it has a room. */
  readonly #creating = new Map<string, Promise<unknown>>();
  readonly #revival: Revival;

  constructor(services: Services) {
    this.#services = services;
    this.#revival = new Revival(services);
  }

  /** A party's listing, once it has been brought back if need be. Null only if there is certainly no such party. */
  roomOf(sessionId: string, caller: Caller): Promise<IRoomCache | null> {
    return this.#revival.roomOf(sessionId, caller);
  }

  /** What a code stands for in a link. */
  async linkIdOf(code: string, caller: Caller): Promise<string> {
    const { codes } = this.#services;
    const sessionId = await codes.idOf(code, caller.address);
    const { door, needsInvite } = (await this.roomOf(sessionId, caller))?.metadata ?? {};
    return door ?? (needsInvite ? codes.inviteTo(sessionId) : sessionId);
  }

  async reserve(message: EntryMessage, caller: Caller, wantsReasons: boolean): Promise<matchMaker.ISeatReservation> {
    const entries = message.type === "phone:join" && message.data.audience ? this.#hallEntries : this.#entries;
    await entries.consume(caller.address).catch(() => {
      throw Refusal.of("RATE_LIMITED", "tooManyJoins");
    });
    const deviceKey = message.data.deviceId && deviceKeyOf(message.data.deviceId);
    if (message.type === "display:create_session" && message.data.roomKey !== undefined) {
      const arrival = { role: "display", deviceKey, language: message.data.language } as const;
      const roomKeyHash = hashRoomKey(message.data.roomKey);
      return this.#seat(await this.#openRoom(roomKeyHash, caller), { arrival, roomKeyHash, caller, wantsReasons });
    }
    if (message.type === "display:create_session") {
      const id = nanoid();
      const creating = this.#create(id, message, caller, wantsReasons).finally(() => this.#creating.delete(id));
      this.#creating.set(id, creating);
      return creating;
    }
    const { sessionId, isInvited } = await this.#services.codes.partyNamedIn(message.data, caller.address);
    if (message.type === "display:join") {
      return this.#seat(sessionId, {
        arrival: {
          role: "display",
          token: message.data.displayToken,
          seatToken: message.data.seatToken,
          deviceKey,
          language: message.data.language,
        },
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

  /** The id of the party that is in a saved room, or null while it is closed. */
  async partyIn({ session_id: sessionId }: StoredRoom, caller: Caller): Promise<string | null> {
    return sessionId !== null && (await this.roomOf(sessionId, caller)) ? sessionId : null;
  }

  /** The party is made before it claims the room, so that a room never names a party that is yet to be found. */
  async #openRoom(keyHash: string, creator: Caller): Promise<string> {
    const { rooms, offer } = this.#services;
    await rooms.settled();
    const room = await rooms.withKey(keyHash);
    const openId = await this.partyIn(room, creator);
    if (openId) return openId;
    // The server may have other games by now.
    const game = offer.games.find(({ id }) => id === setupIn(room).game);
    const id = nanoid();
    const options: PartyOptions = {
      id,
      game: game ?? offer.named(undefined),
      isCup: !game,
      playerCount: null,
      opened: null,
      creator,
    };
    await matchMaker.createRoom(ROOM_NAME, options).catch(rethrowRefusal);
    const isFirst = await (matchMaker.getLocalRoomById(id) as PartyRoom).savedRoom.open(room);
    return isFirst ? id : this.#openRoom(keyHash, creator);
  }

  async #create(
    id: string,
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
    const opened = game.save ? await openWorld(this.#services, game, data, id) : null;
    if (opened && "openIn" in opened) {
      await Promise.allSettled([this.#creating.get(opened.openIn)]);
      // If its process has died, the lease will run out, and this display can then open the world itself.
      if (!(await this.#services.directory.roomOf(opened.openIn))) throw Refusal.of("INTERNAL", "worldBusy");
      const arrival = { role: "display", accountId: opened.accountId } as const;
      return this.#seat(opened.openIn, { arrival, caller, wantsReasons });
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

  async #seat(sessionId: string, ticket: Ticket): Promise<matchMaker.ISeatReservation> {
    const room = await this.roomOf(sessionId, ticket.caller);
    if (!room) throw noSuchParty();
    if (room.metadata?.seatsCrowd) await this.#services.codes.expectCrowd(ticket.caller.address);
    return matchMaker.reserveSeatFor(room, ticket).catch(() => {
      throw unreachable();
    });
  }
}
