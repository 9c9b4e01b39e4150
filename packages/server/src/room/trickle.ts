import type { Clock } from "../clock.ts";

/** A write to a socket takes about 20 µs, so this many keep a player's move waiting for a tenth of a millisecond. */
const JOBS_A_TURN = 5;
const TURN_MS = 1;

/** Does a long list of small jobs a few at a time, so that whatever else arrives meanwhile need not wait for them all. */
export class Trickle {
  /** A set keeps its order, and holds a job that is asked for twice only once. */
  readonly #jobs = new Set<() => void>();
  readonly #clock: Clock;
  #cancel?: () => void;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(job: () => void): void {
    this.#jobs.add(job);
    this.#cancel ??= this.#clock.after(TURN_MS, this.#turn);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#jobs.clear();
  }

  readonly #turn = (): void => {
    let done = 0;
    for (const job of this.#jobs) {
      this.#jobs.delete(job);
      job();
      if (++done === JOBS_A_TURN) break;
    }
    this.#cancel = this.#jobs.size > 0 ? this.#clock.after(TURN_MS, this.#turn) : undefined;
  };
}
