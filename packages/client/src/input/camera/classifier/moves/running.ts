import { middle } from "../body.ts";
import { catchUp } from "../smoothing.ts";
import type { Moment } from "./moment.ts";
import { type Step, StepCounter, stepMs } from "./steps.ts";

/** Distances are in body lengths. A level thigh puts one knee about 0.3 above the other, and less seen from above. */
const FULL_KNEE_LIFT = 0.22;
const FULL_STEPS_PER_SECOND = 2.8;
/** Two lifts this high are running. Fainter ones need a third, and a body that bounces with them. */
const CLEAR_KNEE_LIFT = 0.1;
const MIN_BOUNCE = 0.015;
const SLOWEST_FAINT_STEP_MS = 600;
/** The player has stopped once the next step is this many steps late. */
const OVERDUE_STEPS = 1.7;
const EASE_LAG_MS = 150;

/** Neither height nor pace is worth much alone, and the faintest jog still moves the hero. */
function effort(steps: readonly Step[]): number {
  // The newest knee is still on its way up.
  const finished = steps.slice(-3, -1);
  const kneeLift = finished.reduce((sum, step) => sum + Math.max(0, step.kneeLift), 0) / finished.length;
  const height = Math.min(1, kneeLift / FULL_KNEE_LIFT);
  const pace = Math.min(1, 1000 / stepMs(steps) / FULL_STEPS_PER_SECOND);
  return (0.25 + 0.75 * height) * (0.2 + 0.8 * pace);
}

function looksLikeRunning(steps: readonly Step[], { history, length, seated }: Moment): boolean {
  if (steps.slice(-2).every((step) => step.kneeLift > CLEAR_KNEE_LIFT)) return true;
  if (seated || steps.length < 3 || stepMs(steps.slice(-3)) > SLOWEST_FAINT_STEP_MS) return false;
  return history.range((body) => middle(body, "hip").y) > MIN_BOUNCE * length;
}

export class RunningDetector {
  readonly #counter = new StepCounter();
  #intensity = 0;

  /** 0 when not running. */
  next(moment: Moment): number {
    this.#counter.next(moment);
    const { steps } = this.#counter;
    const last = steps.at(-1);
    const inStride = last && steps.length > 1 && moment.timeMs - last.startedAtMs < OVERDUE_STEPS * stepMs(steps);
    if (!inStride) this.#intensity = 0;
    else if (this.#intensity > 0) {
      this.#intensity += (effort(steps) - this.#intensity) * catchUp(moment.elapsedMs, EASE_LAG_MS);
    } else if (looksLikeRunning(steps, moment)) this.#intensity = effort(steps);
    return this.#intensity;
  }

  /** Legs shuffling in a crouch or on the floor are not steps. */
  stop(): number {
    this.#counter.steps = [];
    this.#intensity = 0;
    return 0;
  }
}
