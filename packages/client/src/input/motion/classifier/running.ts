import { type Feel, TICK_MS, tickShare } from "./feel.ts";
import type { Steps } from "./steps.ts";

/** Effort is how far the load is from 1 g, on average. A walker always has a foot down, which keeps it low. */
const RUNNING_EFFORT_G = 0.3;
const EFFORT_OVER_MS = 750;
/** This is far more than any walk, so it is running even when an arm's swing hides the steps. */
const PUMPING_EFFORT_G = 0.65;
/** It takes less to keep running than to start. */
const KEEPING_SHARE = 0.75;
/** A runner's load is seldom this near 1 g for the first of these times, and never for the second. */
const STANDING_BAND_G = 0.25;
const PAUSE_AFTER_MS = 260;
const STOP_AFTER_MS = 450;
const FULL_EFFORT_G = 0.65;
const FULL_STEPS_PER_SECOND = 2.8;
/** Slower than thumbs, so that nobody is tempted. */
const SHAKEN_INTENSITY = 0.4;
const EASE_LAG_MS = 200;

/** Both stop counting at what a good run gives, so even a shake that feels like one gains nothing. */
function intensityOf(effort: number, gapMs: number): number {
  const pace = Math.min(1, 1000 / gapMs / FULL_STEPS_PER_SECOND);
  return (0.25 + 0.75 * Math.min(1, effort / FULL_EFFORT_G)) * (0.4 + 0.6 * pace);
}

export class RunningDetector {
  readonly #strains = new Array<number>(Math.round(EFFORT_OVER_MS / TICK_MS)).fill(0);
  #standingMs = 0;
  #intensity = 0;

  /** 0 when not running. */
  next({ load }: Feel, steps: Steps): number {
    const strain = Math.abs(load - 1);
    this.#strains.shift();
    this.#strains.push(strain);
    this.#standingMs = strain < STANDING_BAND_G ? this.#standingMs + TICK_MS : 0;
    if (this.#standingMs >= STOP_AFTER_MS) steps.forget();

    const effort = this.#strains.reduce((sum, each) => sum + each) / this.#strains.length;
    const target = steps.isShaken ? SHAKEN_INTENSITY : intensityOf(effort, steps.gapMs);
    if (!this.#isRunning(effort, steps)) this.#intensity = 0;
    else if (this.#intensity === 0) this.#intensity = target;
    else this.#intensity += (target - this.#intensity) * tickShare(EASE_LAG_MS);
    return this.#standingMs < PAUSE_AFTER_MS ? this.#intensity : 0;
  }

  #isRunning(effort: number, steps: Steps): boolean {
    if (steps.count < 3) return false;
    if (this.#intensity === 0) return effort >= (steps.isQuick ? RUNNING_EFFORT_G : PUMPING_EFFORT_G);
    return effort >= KEEPING_SHARE * (steps.isNearlyQuick ? RUNNING_EFFORT_G : PUMPING_EFFORT_G);
  }
}
