/** Below this a jump's take-off can fall between two frames. */
const SLOWEST_FRAMES_PER_SEC = 8;
const WINDOW_MS = 4000;

/** Tells when the model is too slow on this phone to catch quick moves, which a player would take for their own fault. */
export class FramePace {
  isSlow = false;
  #sinceMs = Number.NEGATIVE_INFINITY;
  #frames = 0;

  follow(timeMs: number): void {
    const elapsedMs = timeMs - this.#sinceMs;
    this.#frames++;
    if (elapsedMs < WINDOW_MS) return;
    // A window that runs long held a pause, such as the page being hidden, and says nothing of the phone.
    if (elapsedMs < WINDOW_MS * 1.5) this.isSlow = (this.#frames * 1000) / elapsedMs < SLOWEST_FRAMES_PER_SEC;
    this.#sinceMs = timeMs;
    this.#frames = 0;
  }
}
