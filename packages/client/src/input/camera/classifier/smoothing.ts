import { type Body, blendBodies, buildBody, distance, sizeOf } from "./body.ts";

const RESTING_LAG_MS = 45;
const TREND_LAG_MS = 80;
/** In body lengths a second: the speed at which a joint's lag is halved. */
const BRISK_SPEED = 0.5;

/** The share of the way to its target that a value lagging by `lagMs` covers in `elapsedMs`, at any frame rate. */
export function catchUp(elapsedMs: number, lagMs: number): number {
  return 1 - Math.exp(-elapsedMs / lagMs);
}

/** Steadies a joint at rest, where jitter is all there is, and lets go as it speeds up, where lag would be felt. */
export class Smoother {
  #smooth: Body;
  /** Trails each joint by a fixed time, so the gap between them gives a speed with little jitter in it. */
  #trend: Body;

  constructor(first: Body) {
    this.#smooth = first;
    this.#trend = first;
  }

  next(body: Body, elapsedMs: number): Body {
    const size = sizeOf(body);
    this.#trend = blendBodies(this.#trend, body, catchUp(elapsedMs, TREND_LAG_MS));
    this.#smooth = buildBody((joint) => {
      const from = this.#smooth[joint];
      const to = body[joint];
      const speed = distance(this.#trend[joint], to) / size / (TREND_LAG_MS / 1000);
      const share = catchUp(elapsedMs, RESTING_LAG_MS / (1 + speed / BRISK_SPEED));
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, visibility: to.visibility };
    });
    return this.#smooth;
  }
}
