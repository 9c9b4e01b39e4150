/** A Clock that moves only when told to. */
export class ManualClock {
  #nowMs = 1000;
  #epochMs = Date.now();
  #timers = new Set();

  now = () => this.#nowMs;
  wallMs = () => this.#epochMs + Math.round(this.#nowMs);

  after(delayMs, callback) {
    const timer = { atMs: this.#nowMs + Math.max(0, delayMs), callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  get pendingTimers() {
    return this.#timers.size;
  }

  /** Runs every timer that falls due on the way, in order. */
  advance(ms) {
    const endMs = this.#nowMs + ms;
    for (;;) {
      let next;
      for (const timer of this.#timers) if (timer.atMs <= endMs && !(next?.atMs <= timer.atMs)) next = timer;
      if (!next) break;
      this.#timers.delete(next);
      this.#nowMs = Math.max(this.#nowMs, next.atMs);
      next.callback();
    }
    this.#nowMs = endMs;
  }

  /** Lets time pass with nothing running, as a suspended process sees it, and then runs what is overdue. */
  jump(ms) {
    this.#nowMs += ms;
    this.advance(0);
  }
}
