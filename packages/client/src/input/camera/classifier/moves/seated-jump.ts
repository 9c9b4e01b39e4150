import type { Move } from "@romp/shared/input/moves";
import { type Body, middle } from "../body.ts";
import type { Moment } from "./moment.ts";
import { reachesOf } from "./reach.ts";

/** In arm lengths from the shoulder. Both hands go from below the first to above the second within THROW_MS. */
const HANDS_LOW = 0;
const HANDS_HIGH = 0.5;
const THROW_MS = 400;
const HANDS_LEVEL = 0.2;
/** In body lengths: about a full shrug, and twice what pumping arms lift the shoulders by. */
const BOUNCE = 0.035;
/** Someone whose legs are out of view may be standing, and jogging bounces them this much. */
const RUNNING_BOUNCE = 0.11;
const BOUNCE_MS = 300;
/** Sitting up from a bow overshoots. */
const AFTER_BOW_MS = 600;
const BOWED = 0.07;

function handHeights(body: Body, length: number): number[] {
  return Object.values(reachesOf({ body, length })).map(({ up }) => up);
}

/** A bounce of the shoulders, or both hands thrown up in a game where that is no other move. */
export class SeatedJumpDetector {
  #armed = false;
  #wasRising = false;
  #bowedAtMs = Number.NEGATIVE_INFINITY;

  next(
    { body, history, length, shoulderRise, crouch, jitter, timeMs }: Moment,
    running: boolean,
    read: readonly Move[],
  ): boolean {
    if (crouch > BOWED) this.#bowedAtMs = timeMs;
    const hands = handHeights(body, length);
    // Raising an arm lifts its shoulder, and so does the first swing of a run.
    const handsLow = Math.max(...hands) < HANDS_LOW && Math.max(...hands) - Math.min(...hands) < HANDS_LEVEL;
    const lift = (middle(history.ago(BOUNCE_MS), "shoulder").y - middle(body, "shoulder").y) / length;
    const bounced =
      handsLow &&
      Math.min(lift, shoulderRise) > (running ? RUNNING_BOUNCE : BOUNCE) + jitter &&
      timeMs - this.#bowedAtMs > AFTER_BOW_MS;
    const thrown =
      !read.includes("arms") &&
      !read.includes("aim") &&
      Math.min(...hands) > HANDS_HIGH &&
      Math.min(...handHeights(history.ago(THROW_MS), length)) < HANDS_LOW;
    // A slip of the model lifts the body in one frame.
    const fires = this.#armed && (thrown || (bounced && this.#wasRising));
    this.#wasRising = shoulderRise > BOUNCE / 4;
    this.#armed = !fires && (this.#armed || (Math.min(...hands) < HANDS_LOW && shoulderRise < BOUNCE / 2));
    return fires;
  }
}
