import type { Feel } from "./feel.ts";
import type { Vector } from "./vector.ts";

/** The load must climb this far to a peak, and fall this far from it. */
const RISE_G = 0.4;
const FALL_G = 0.25;
const LEAST_PEAK_G = 1.25;

/** One peak of the load: a foot landing, or an arm at the end of its swing. */
export interface Beat {
  atMs: number;
  load: number;
  force: Vector;
}

export class BeatFinder {
  #trough = 1;
  #peak: Beat | null = null;

  /** A beat, once it has passed. */
  next({ timeMs, load, force }: Feel): Beat | null {
    const peak = this.#peak;
    if (peak && load < peak.load - FALL_G) {
      this.#peak = null;
      this.#trough = load;
      return peak;
    }
    this.#trough = Math.min(this.#trough, load);
    const isHigher = load > (peak?.load ?? Math.max(LEAST_PEAK_G, this.#trough + RISE_G));
    if (isHigher) this.#peak = { atMs: timeMs, load, force };
    return null;
  }
}
