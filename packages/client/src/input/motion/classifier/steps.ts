import type { Beat } from "./beats.ts";
import { degreesBetween } from "./vector.ts";

/** People break into a run at about 140 steps a minute. Walking and hopping are slower. */
const SLOWEST_RUNNING_STEP_MS = 440;
/** Nobody steps quicker than this. */
const QUICKEST_STEP_MS = 210;
/** A beat this soon after another is the phone rattling, or being shaken. */
const RATTLE_MS = 160;
/** A pumping arm can hide every other step, which leaves a beat for each stride. */
const SLOWEST_STRIDE_MS = 1100;
const STEPS_KEPT = 5;
/** The ground only ever pushes up. Beats that point this far apart come from a wrist. */
const REVERSED_DEGREES = 90;

/** The rhythm of the latest steps. */
export class Steps {
  #timesMs: number[] = [];
  #beat: Beat | null = null;
  /** Whether each of the latest beats opposed the one before. */
  #reversals: boolean[] = [];

  get count(): number {
    return this.#timesMs.length;
  }

  /** The mean time from one to the next. */
  get gapMs(): number {
    const spanMs = (this.#timesMs.at(-1) ?? 0) - (this.#timesMs[0] ?? 0);
    return this.count > 1 ? spanMs / (this.count - 1) : Number.POSITIVE_INFINITY;
  }

  get isQuick(): boolean {
    return this.gapMs <= SLOWEST_RUNNING_STEP_MS;
  }

  /** True if they would be quick had one more been felt. */
  get isNearlyQuick(): boolean {
    return (this.gapMs * (this.count - 1)) / this.count <= SLOWEST_RUNNING_STEP_MS;
  }

  get isShaken(): boolean {
    return this.#reversals.filter(Boolean).length > this.#reversals.length / 2;
  }

  next(timeMs: number, beat: Beat | null): void {
    const lastAtMs = this.#timesMs.at(-1) ?? Number.NEGATIVE_INFINITY;
    if (timeMs - lastAtMs > SLOWEST_STRIDE_MS) this.forget();
    if (!beat) return;
    const before = this.#beat;
    const isRattle = before !== null && beat.atMs - before.atMs < RATTLE_MS;
    const isStep = !isRattle && beat.atMs - lastAtMs >= QUICKEST_STEP_MS;
    if (isStep) this.#timesMs = [...this.#timesMs, beat.atMs].slice(-STEPS_KEPT);
    const isReversed = before !== null && degreesBetween(before.force, beat.force) > REVERSED_DEGREES;
    this.#reversals = [...this.#reversals, isReversed].slice(-STEPS_KEPT);
    this.#beat = beat;
  }

  forget(): void {
    this.#timesMs = [];
  }
}
