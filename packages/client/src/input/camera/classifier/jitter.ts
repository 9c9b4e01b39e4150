import { type Body, type Pair, split } from "./body.ts";
import { catchUp } from "./smoothing.ts";

const LAG_MS = 1000;
/** At a few pictures a second, one second holds too few to judge by. */
const MIN_FRAMES = 25;

/** A pelvis barely tilts from one frame to the next, so what tilt there seems to be is the model's error. */
export class JitterMeter {
  #jitter = 0;
  #tilt: number | null = null;
  #frames = 0;

  /** In picture heights. `raw` is the body before smoothing. */
  next(raw: Body, pair: Pair, elapsedMs: number): number {
    const tilt = split(raw, pair);
    if (this.#tilt !== null) {
      const share = Math.max(1 / ++this.#frames, Math.min(1 / MIN_FRAMES, catchUp(elapsedMs, LAG_MS)));
      this.#jitter += (Math.abs(tilt - this.#tilt) - this.#jitter) * share;
    }
    this.#tilt = tilt;
    return this.#jitter;
  }
}
