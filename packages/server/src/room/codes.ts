import { createHmac } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";
import { isDoor, sessionIdOf, withKey } from "@romp/shared/protocol/invite";
import { customAlphabet } from "nanoid";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Directory } from "../network/directory.ts";
import type { Settings } from "../settings.ts";
import type { Parties } from "../storage/parties.ts";
import type { Rooms } from "../storage/rooms.ts";

/** Room for a houseful of typing mistakes in an hour. After that, a sweep of four digits would take a day. */
export const WRONG_CODE_BURST = 50;
/** And for a class of 40 to get it wrong five times each. Anyone can earn this, so it too is small beside a sweep. */
export const WRONG_CODE_CROWD_BURST = 200;
export const WRONG_CODE_EVERY_S = 10;

const HOUR_S = 3600;
const INVITE_KEY_CHARS = 16;

const digits = customAlphabet("0123456789");

export const noSuchParty = (): Refusal => Refusal.of("SESSION_NOT_FOUND", "noSuchParty");
export const unreachable = (): Refusal => Refusal.of("INTERNAL", "partyUnreachable");

/** The codes that people type, and the invites that stand for them in a link: who may have one, and who may try one. */
export class Codes {
  /** By session id. An entry is made before its code is claimed, so that a burst cannot pass a cap. */
  readonly #claims = new Map<string, { address: string; code?: string }>();
  readonly #burst = new RateLimiterMemory({ points: WRONG_CODE_BURST, duration: HOUR_S });
  readonly #crowdBurst = new RateLimiterMemory({ points: WRONG_CODE_CROWD_BURST, duration: HOUR_S });
  readonly #trickle = new RateLimiterMemory({ points: 1, duration: WRONG_CODE_EVERY_S });
  /** Only a set of addresses, which forgets each after an hour. */
  readonly #crowds = new RateLimiterMemory({ points: 1, duration: HOUR_S });
  readonly #directory: Directory;
  readonly #parties: Parties;
  readonly #rooms: Rooms;
  readonly #settings: Settings;
  readonly #secret: string;

  constructor(directory: Directory, parties: Parties, rooms: Rooms, settings: Settings, secret: string) {
    this.#directory = directory;
    this.#parties = parties;
    this.#rooms = rooms;
    this.#settings = settings;
    this.#secret = secret;
  }

  /** A party that is brought back gets its `former` code, unless another has come by that meanwhile. */
  async claim(sessionId: string, address: string, former?: string): Promise<string> {
    const { MAX_SESSIONS, MAX_SESSIONS_PER_IP, SESSION_CODE_LENGTH } = this.#settings;
    if (this.#claims.size >= MAX_SESSIONS) {
      throw Refusal.of("SERVER_FULL", "serverFull", { max: MAX_SESSIONS });
    }
    if ([...this.#claims.values()].filter((other) => other.address === address).length >= MAX_SESSIONS_PER_IP) {
      throw Refusal.of("SERVER_FULL", "networkFull", { max: MAX_SESSIONS_PER_IP });
    }
    this.#claims.set(sessionId, { address });
    // Codes gain a digit once 1% are in use, so that a guess stays unlikely to hit.
    const { waitingCodes } = this.#parties;
    const inUse = (await this.#directory.count()) + waitingCodes.size;
    let length = SESSION_CODE_LENGTH;
    while (inUse >= 10 ** length / 100) length++;
    let code = former ?? digits(length);
    const isKept = (): boolean => code !== former && waitingCodes.has(code);
    while (isKept() || !(await this.#directory.claim(code, sessionId))) code = digits(length);
    this.#claims.set(sessionId, { address, code });
    return code;
  }

  release(sessionId: string): void {
    const code = this.#claims.get(sessionId)?.code;
    if (code) this.#directory.release(code);
    this.#claims.delete(sessionId);
  }

  /** Someone at this address has started or found a party for a crowd, so the rest of the room may be typing. */
  async expectCrowd(address: string): Promise<void> {
    await this.#crowds.set(address, 1, HOUR_S);
  }

  /** A throttled caller is refused right codes too: otherwise the refusals would tell which are wrong. */
  async idOf(code: string, address: string): Promise<string> {
    const bursts = (await this.#crowds.get(address)) ? [this.#burst, this.#crowdBurst] : [this.#burst];
    for (const allowance of [...bursts, this.#trickle]) {
      if (!(await allowance.consume(address).catch(() => null))) continue;
      // While the database is down, a mistyped code is far likelier than a party that waits there.
      const sessionId =
        (await this.#directory.idOf(code)) ?? (await this.#parties.rows.find("code", code).catch(() => null))?.id;
      if (!sessionId) throw noSuchParty();
      await allowance.reward(address);
      return sessionId;
    }
    throw Refusal.of("RATE_LIMITED", "tooManyWrongCodes", { seconds: WRONG_CODE_EVERY_S });
  }

  /** Worked out from the id, so that any process can check one and no session stores one. */
  inviteTo(sessionId: string): string {
    const key = createHmac("sha256", this.#secret).update(`invite ${sessionId}`).digest("base64url");
    return withKey(sessionId, key.slice(0, INVITE_KEY_CHARS));
  }

  /** A code, an invite or a room's door may stand where an id is expected, as in `joinById("1234")`. */
  async partyNamedIn(
    { sessionId: given, sessionCode }: { sessionId?: string; sessionCode?: string },
    address: string,
  ): Promise<{ sessionId: string; isInvited: boolean }> {
    if (!given || /^\d+$/.test(given)) {
      return { sessionId: await this.idOf(given ?? sessionCode ?? "", address), isInvited: true };
    }
    if (isDoor(given)) {
      const room = await this.#rooms.find("door", given);
      if (!room?.session_id) throw Refusal.of("SESSION_NOT_FOUND", room ? "roomClosed" : "doorGone");
      return { sessionId: room.session_id, isInvited: true };
    }
    const sessionId = sessionIdOf(given);
    return { sessionId, isInvited: given === this.inviteTo(sessionId) };
  }
}
