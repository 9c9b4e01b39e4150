import { split } from "../body.ts";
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
const BLIND_STEPS = 0.6;

export interface Step {
  leg: 1 | -1;
  startedAtMs: number;
  /** The most that this leg, and its knee alone (seated, the hand), have been above the other. */
  lift: number;
  kneeLift: number;
}

export function stepMs(steps: readonly Step[]): number {
  return ((steps.at(-1)?.startedAtMs ?? 0) - (steps[0]?.startedAtMs ?? 0)) / (steps.length - 1);
}

/** Finds steps in the height of one leg over the other, which jumping, squatting and a shaking phone leave at zero. */
export class StepCounter {
  /** The latest steps of an unbroken left-right run, oldest first. */
  steps: Step[] = [];
  #level: number | null = null;

  next({ body, seated, length, jitter, timeMs, elapsedMs }: Moment): void {
    // Seated, pumping arms are the legs.
    const [upper, lower] = seated ? (["wrist", "wrist"] as const) : (["knee", "ankle"] as const);
    const raw = (split(body, upper) + split(body, lower)) / 2 / length;
    // Someone first seen mid-stride must not teach it that stride as level.
    this.#level ??= Math.abs(raw) < MAX_UNEVENNESS ? raw : 0;
    const swing = raw - this.#level;
    this.#level += swing * catchUp(elapsedMs, LEVEL_LAG_MS);

    this.#bridge(timeMs, elapsedMs);
    if (timeMs - (this.steps.at(-1)?.startedAtMs ?? timeMs) > MAX_STEP_MS) this.steps = [];
    const leg = swing > 0 ? 1 : -1;
    const lift = Math.abs(swing);
    const kneeLift = (leg * split(body, upper)) / length;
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

  /** At a few pictures a second, one that is dropped can hide a whole step. The rhythm is taken to have gone on. */
  #bridge(timeMs: number, elapsedMs: number): void {
    const [before, last] = this.steps.slice(-2);
    if (!before || !last || this.steps.length < 4) return;
    const usualMs = stepMs(this.steps);
    const dueAtMs = last.startedAtMs + usualMs;
    if (elapsedMs > BLIND_STEPS * usualMs && dueAtMs <= timeMs && dueAtMs > timeMs - elapsedMs - usualMs / 2) {
      this.steps = [...this.steps.slice(-4), { ...before, startedAtMs: Math.min(dueAtMs, timeMs - MIN_STEP_MS) }];
    }
  }
}
