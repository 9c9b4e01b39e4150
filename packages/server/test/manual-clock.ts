import type { Clock } from "../src/clock.ts";

type Timer = { atMs: number; callback(): void };

/** A Clock that moves only when told to. */
export class ManualClock implements Clock {
  #nowMs = 1000;
  #epochMs: number;
  #timers = new Set<Timer>();

  constructor(epochMs = Date.now()) {
    this.#epochMs = epochMs;
  }

  now = () => this.#nowMs;
  wallMs = () => this.#epochMs + Math.round(this.#nowMs);

  after(delayMs: number, callback: () => void): () => void {
    const timer = { atMs: this.#nowMs + Math.max(0, delayMs), callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  get pendingTimers() {
    return this.#timers.size;
  }

  /** Runs every timer that falls due on the way, in order. */
  advance(ms: number): void {
    const endMs = this.#nowMs + ms;
    for (;;) {
      let next: Timer | undefined;
      for (const timer of this.#timers) if (timer.atMs <= endMs && timer.atMs < (next?.atMs ?? Infinity)) next = timer;
      if (!next) break;
      this.#timers.delete(next);
      this.#nowMs = Math.max(this.#nowMs, next.atMs);
      next.callback();
    }
    this.#nowMs = endMs;
  }

  /** Lets time pass with nothing running, as a suspended process sees it, and then runs what is overdue. */
  jump(ms: number): void {
    this.#nowMs += ms;
    this.advance(0);
  }
}
