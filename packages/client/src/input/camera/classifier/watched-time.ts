/** The most that one picture counts for. It is less than it takes to lose a player. */
export const LONGEST_STEP_MS = 400;
/** A longer wait for a picture is a hidden page or a camera that stopped, and no move may span it. */
export const BLIND_AFTER_MS = 3000;

/** Time as the classifier counts it. A device that is slow to read a picture has not seen the player go. */
export class WatchedTime {
  #lastMs = Number.NEGATIVE_INFINITY;
  #skippedMs = 0;

  /** When the picture taken at `timeMs` counts as seen, or null if it is not newer than the last. */
  next(timeMs: number): number | null {
    const gapMs = timeMs - this.#lastMs;
    if (!(gapMs > 0)) return null;
    this.#lastMs = timeMs;
    if (gapMs <= BLIND_AFTER_MS) this.#skippedMs += Math.max(0, gapMs - LONGEST_STEP_MS);
    return timeMs - this.#skippedMs;
  }
}
