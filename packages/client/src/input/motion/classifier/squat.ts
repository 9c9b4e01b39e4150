import type { Beat } from "./beats.ts";
import { type Feel, GRAVITY_MPS2, TICK_MS } from "./feel.ts";

/** A walker bobs by a third of this. */
const SQUAT_DEPTH_M = 0.15;
const RISING_MPS = 0.2;
/** A knock on the table is over sooner than this. */
const RISING_MS = 90;
/** A harder push is a take-off, a footfall or a knock. */
const HARDEST_PUSH_G = 2;
/** Legs push for at least this long. The jolts of a thumb can add up to a speed, but each is over at once. */
const PUSHING_G = 1.03;
const PUSHING_MS = 200;
/** A speed that is summed from a sensor drifts, and no squat goes down or up for longer than these. */
const LONGEST_SINK_MS = 2000;
const LONGEST_RISE_MS = 1100;
/** Lighter than this, the body is dropping. */
const DROPPING_G = 0.9;
const TICK_S = TICK_MS / 1000;

/**
 * A squat goes down and gently comes back. Until it turns, it feels the same as putting the phone down or winding up for
 * a jump, so the duck waits for the turn.
 */
export class SquatDetector {
  #upMps = 0;
  #depthM = 0;
  #wayMs = 0;
  #pushingMs = 0;
  #hasPushed = false;

  next({ load, sharpLoad, isCalm }: Feel, beat: Beat | null): boolean {
    this.#pushingMs = load > PUSHING_G ? this.#pushingMs + TICK_MS : 0;
    // A push that came and went without turning the body round was a step.
    const isPushOver = beat !== null || (this.#hasPushed && load < DROPPING_G);
    const hasStepped = isPushOver && this.#upMps < RISING_MPS;
    this.#hasPushed = !isPushOver && !isCalm && (this.#hasPushed || this.#pushingMs >= PUSHING_MS);
    const hasDrifted = this.#wayMs > (this.#upMps < 0 ? LONGEST_SINK_MS : LONGEST_RISE_MS);
    if (isCalm || hasStepped || load > HARDEST_PUSH_G || hasDrifted) {
      this.#upMps = this.#depthM = this.#wayMs = 0;
      return false;
    }
    const wasSinking = this.#upMps < 0;
    this.#upMps += (load - 1) * GRAVITY_MPS2 * TICK_S;
    const isSinking = this.#upMps < 0;
    this.#wayMs = isSinking === wasSinking ? this.#wayMs + TICK_MS : 0;
    if (isSinking) this.#depthM = (wasSinking ? this.#depthM : 0) - this.#upMps * TICK_S;
    const isPushing = this.#pushingMs >= PUSHING_MS && sharpLoad > PUSHING_G;
    if (!isPushing || this.#upMps < RISING_MPS || this.#wayMs < RISING_MS) return false;
    const isSquat = this.#depthM >= SQUAT_DEPTH_M;
    this.#depthM = 0;
    return isSquat;
  }
}
