import { Refusal } from "@romp/shared/protocol/codes";
import { customAlphabet } from "nanoid";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Directory } from "../network/directory.ts";
import type { Settings } from "../settings.ts";

/** Room for a houseful of typing mistakes in an hour. After that, a sweep of four digits would take a day. */
export const WRONG_CODE_BURST = 50;
export const WRONG_CODE_EVERY_S = 10;

const digits = customAlphabet("0123456789");

export const noSuchParty = (): Refusal => new Refusal("SESSION_NOT_FOUND", "There is no such party. Check the code.");

/** The codes that people type: who may have one, and who may try one. */
export class Codes {
  /** By session id. An entry is made before its code is claimed, so that a burst cannot pass a cap. */
  readonly #claims = new Map<string, { address: string; code?: string }>();
  readonly #guesses = [
    new RateLimiterMemory({ points: WRONG_CODE_BURST, duration: 3600 }),
    new RateLimiterMemory({ points: 1, duration: WRONG_CODE_EVERY_S }),
  ];
  readonly #directory: Directory;
  readonly #settings: Settings;

  constructor(directory: Directory, settings: Settings) {
    this.#directory = directory;
    this.#settings = settings;
  }

  async claim(sessionId: string, address: string): Promise<string> {
    const { MAX_SESSIONS, MAX_SESSIONS_PER_IP, SESSION_CODE_LENGTH } = this.#settings;
    if (this.#claims.size >= MAX_SESSIONS) {
      throw new Refusal("SERVER_FULL", `This server is at its limit of ${MAX_SESSIONS} parties.`);
    }
    if ([...this.#claims.values()].filter((other) => other.address === address).length >= MAX_SESSIONS_PER_IP) {
      throw new Refusal("SERVER_FULL", `Your network is at its limit of ${MAX_SESSIONS_PER_IP} parties.`);
    }
    this.#claims.set(sessionId, { address });
    // Codes gain a digit once 1% are in use, so that a guess stays unlikely to hit.
    const inUse = await this.#directory.count();
    let length = SESSION_CODE_LENGTH;
    while (inUse >= 10 ** length / 100) length++;
    let code = digits(length);
    while (!(await this.#directory.claim(code, sessionId))) code = digits(length);
    this.#claims.set(sessionId, { address, code });
    return code;
  }

  release(sessionId: string): void {
    const code = this.#claims.get(sessionId)?.code;
    if (code) this.#directory.release(code);
    this.#claims.delete(sessionId);
  }

  /** A throttled caller is refused right codes too: otherwise the refusals would tell which are wrong. */
  async idOf(code: string, address: string): Promise<string> {
    for (const allowance of this.#guesses) {
      if (!(await allowance.consume(address).catch(() => null))) continue;
      const sessionId = await this.#directory.idOf(code);
      if (!sessionId) throw noSuchParty();
      await allowance.reward(address);
      return sessionId;
    }
    throw new Refusal("RATE_LIMITED", `Too many wrong codes. Wait ${WRONG_CODE_EVERY_S} seconds, or scan the QR code.`);
  }

  /** A code may stand where an id is expected, as in `joinById("1234")`. */
  async sessionIdIn(
    { sessionId, sessionCode }: { sessionId?: string; sessionCode?: string },
    address: string,
  ): Promise<string> {
    return sessionId && !/^\d+$/.test(sessionId) ? sessionId : this.idOf(sessionId ?? sessionCode ?? "", address);
  }
}
