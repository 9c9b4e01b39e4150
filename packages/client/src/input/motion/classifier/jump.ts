import type { Beat } from "./beats.ts";
import { type Feel, GRAVITY_MPS2, TICK_MS } from "./feel.ts";
import { degreesBetween } from "./vector.ts";

/** A hand or a thigh keeps moving in the air, so the phone is seldom quite weightless. */
const AIRBORNE_G = 0.7;
/** Falling takes this much speed away in about 150 ms, which is longer than a running step stays in the air. */
const SURE_FALL_MPS = 1.5;
/** Less will do after a hard push in a rhythm too slow for running. */
const EARLY_FALL_MPS = 1.1;
const HARD_PUSH_G = 2.1;
/** A jump starts with a push. A phone that is dropped, or a body dropping into a squat, has had none. */
const PUSH_G = 1.6;
const PUSH_WITHIN_MS = 250;
/** A straight arm flung overhead and back pulls hard at one end of its swing, and the opposite way at the other. */
const HARD_FLING_G = 4;
const SOFT_FLING_G = 2.2;
const FLING_DEGREES = 100;
const QUICKEST_FLING_MS = 350;
const SLOWEST_FLING_MS = 750;
/** Nobody lands and takes off again sooner. */
const REST_MS = 350;

export class JumpDetector {
  #pushedAtMs = Number.NEGATIVE_INFINITY;
  #pushedHardAtMs = Number.NEGATIVE_INFINITY;
  #jumpedAtMs = Number.NEGATIVE_INFINITY;
  /** Null on the ground, and once this flight has been judged. */
  #fallMps: number | null = null;
  #neededMps = SURE_FALL_MPS;
  #wasAirborne = false;
  #fling: Beat | null = null;

  next(feel: Feel, beat: Beat | null, isBouncing: boolean): boolean {
    const [flew, flung] = [this.#flies(feel, isBouncing), this.#flings(beat)];
    if (!(flew || flung) || feel.timeMs - this.#jumpedAtMs < REST_MS) return false;
    this.#jumpedAtMs = feel.timeMs;
    return true;
  }

  #flies({ timeMs, load, sharpLoad }: Feel, isBouncing: boolean): boolean {
    if (load > PUSH_G) this.#pushedAtMs = timeMs;
    if (load > HARD_PUSH_G) this.#pushedHardAtMs = timeMs;
    const isAirborne = Math.min(load, sharpLoad) < AIRBORNE_G;
    if (!isAirborne) this.#fallMps = null;
    else if (!this.#wasAirborne && timeMs - this.#pushedAtMs < PUSH_WITHIN_MS) {
      this.#fallMps = 0;
      const isClear = isBouncing && timeMs - this.#pushedHardAtMs < PUSH_WITHIN_MS;
      this.#neededMps = isClear ? EARLY_FALL_MPS : SURE_FALL_MPS;
    }
    this.#wasAirborne = isAirborne;
    if (this.#fallMps === null) return false;
    this.#fallMps += ((1 - sharpLoad) * GRAVITY_MPS2 * TICK_MS) / 1000;
    if (this.#fallMps < this.#neededMps) return false;
    this.#fallMps = null;
    return true;
  }

  /** In a star jump the arm's swing drowns the flight. A runner's beats all point one way, and these do not. */
  #flings(beat: Beat | null): boolean {
    if (!beat || beat.load < SOFT_FLING_G) return false;
    const before = this.#fling;
    this.#fling = beat;
    if (!before || Math.max(before.load, beat.load) < HARD_FLING_G) return false;
    const gapMs = beat.atMs - before.atMs;
    const isReversed = degreesBetween(before.force, beat.force) > FLING_DEGREES;
    return isReversed && gapMs >= QUICKEST_FLING_MS && gapMs <= SLOWEST_FLING_MS;
  }
}
