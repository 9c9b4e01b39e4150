import { type Body, split } from "../body.ts";
import { catchUp } from "../smoothing.ts";
import type { Moment } from "./moment.ts";

/** Distances are in body lengths. */
const FAINTEST_LIFT = 0.01;
/** A lift must stand this many times clear of the model's jitter. */
const JITTER_MARGIN = 1.6;
/** Legs take turns about evenly, so a lift under this share of the last one is only the rebound from it. */
const REBOUND_SHARE = 0.25;
/** Quick enough to learn an uneven stance or a tilted phone, and too slow to learn a stride. */
const LEVEL_LAG_MS = 700;
const MAX_UNEVENNESS = 0.1;
const MIN_STEP_MS = 130;
const MAX_STEP_MS = 900;

export interface Step {
  leg: 1 | -1;
  startedAtMs: number;
  /** The most that this leg, and its knee alone, have been above the other. */
  lift: number;
  kneeLift: number;
}

function legSplit(body: Body): number {
  return (split(body, "knee") + split(body, "ankle")) / 2;
}

/** Finds steps in the height of one leg over the other, which jumping, squatting and a shaking phone leave at zero. */
export class StepCounter {
  /** The latest steps of an unbroken left-right run, oldest first. */
  steps: Step[] = [];
  #level: number | null = null;

  next({ body, length, jitter, timeMs, elapsedMs }: Moment): void {
    const raw = legSplit(body) / length;
    // Someone first seen mid-stride must not teach it that stride as level.
    this.#level ??= Math.abs(raw) < MAX_UNEVENNESS ? raw : 0;
    const swing = raw - this.#level;
    this.#level += swing * catchUp(elapsedMs, LEVEL_LAG_MS);

    if (timeMs - (this.steps.at(-1)?.startedAtMs ?? timeMs) > MAX_STEP_MS) this.steps = [];
    const leg = swing > 0 ? 1 : -1;
    const lift = Math.abs(swing);
    const kneeLift = (leg * split(body, "knee")) / length;
    const last = this.steps.at(-1);
    if (last?.leg === leg) {
      last.lift = Math.max(last.lift, lift);
      last.kneeLift = Math.max(last.kneeLift, kneeLift);
      return;
    }
    if (lift < Math.max(FAINTEST_LIFT, JITTER_MARGIN * jitter, REBOUND_SHARE * (last?.lift ?? 0))) return;
    if (last && timeMs - last.startedAtMs < MIN_STEP_MS) this.steps = [];
    this.steps = [...this.steps.slice(-4), { leg, startedAtMs: timeMs, lift, kneeLift }];
  }
}
