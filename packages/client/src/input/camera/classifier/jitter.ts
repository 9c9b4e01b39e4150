import { type Body, type Pair, split } from "./body.ts";
import { catchUp } from "./smoothing.ts";

const LAG_MS = 1000;

/** A pelvis barely tilts from one frame to the next, so what tilt there seems to be is the model's error. */
export class JitterMeter {
  #jitter = 0;
  #tilt: number | null = null;
  #frames = 0;

  /** In body lengths. `raw` is the body before smoothing. */
  next(raw: Body, pair: Pair, length: number, elapsedMs: number): number {
    const tilt = split(raw, pair) / length;
    if (this.#tilt !== null) {
      const share = Math.max(1 / ++this.#frames, catchUp(elapsedMs, LAG_MS));
      this.#jitter += (Math.abs(tilt - this.#tilt) - this.#jitter) * share;
    }
    this.#tilt = tilt;
    return this.#jitter;
  }
}
