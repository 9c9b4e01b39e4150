import type { Outcome } from "@romp/shared/session/progress/logbooks";
import type { Logger } from "pino";
import { type Clock, within } from "../clock.ts";
import type { Database } from "./database.ts";
import { writeOutcome } from "./profile-results.ts";

export const RETRY_MS = 5000;
/** While the database is down. Past it, the oldest are lost. */
const MAX_WAITING = 5000;
const LAST_WRITES_MS = 3000;

/** Takes outcomes from the tick, which waits for nothing, and writes them one at a time. */
export class Recorder {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #log: Logger;
  readonly #waiting: { profileId: string; outcome: Outcome; wallMs: number }[] = [];
  #writing: Promise<void> | undefined;
  #cancelRetry: (() => void) | undefined;

  constructor(db: Database, clock: Clock, log: Logger) {
    this.#db = db;
    this.#clock = clock;
    this.#log = log;
  }

  record(profileId: string, outcome: Outcome): void {
    if (this.#waiting.push({ profileId, outcome, wallMs: this.#clock.wallMs() }) > MAX_WAITING) this.#waiting.shift();
    void this.flush();
  }

  /** Resolves once all is written, or a write has failed and been put off. */
  async flush(): Promise<void> {
    if (this.#waiting.length > 0) this.#writing ??= this.#writeAll();
    await this.#writing;
  }

  async close(): Promise<void> {
    await within(this.#clock, LAST_WRITES_MS, this.flush());
    this.#cancelRetry?.();
    if (this.#waiting.length > 0) this.#log.error({ count: this.#waiting.length }, "Some results were not saved");
  }

  async #writeAll(): Promise<void> {
    this.#cancelRetry?.();
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      try {
        await writeOutcome(this.#db, next.profileId, next.outcome, next.wallMs);
      } catch (err) {
        this.#log.error({ err }, "A result could not be saved, and will be tried again");
        // At the back, so that one which can never be written holds up no other.
        this.#waiting.push(next);
        this.#cancelRetry = this.#clock.after(RETRY_MS, () => void this.flush());
        break;
      }
    }
    this.#writing = undefined;
  }
}
