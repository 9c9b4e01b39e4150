import type { Body } from "../body.ts";
import type { Posture } from "../stance.ts";
import type { Trail } from "../trail.ts";

/** One frame of the player, as every move sees it. */
export interface Moment extends Posture {
  timeMs: number;
  /** Since the frame before. */
  elapsedMs: number;
  body: Body;
  /** The same frame before smoothing. */
  raw: Body;
  trail: Trail;
}
