import type { Body } from "../body.ts";
import type { BodyHistory } from "../body-history.ts";
import type { Posture } from "../stance.ts";

/** One frame of the player, as every move sees it. */
export interface Moment extends Posture {
  timeMs: number;
  /** Since the frame before. */
  elapsedMs: number;
  body: Body;
  /** How far the model misplaces a landmark from one frame to the next, in body lengths. */
  jitter: number;
  history: BodyHistory;
}
