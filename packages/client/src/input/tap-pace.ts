/** How thumbs become running. */
import { TAP_CAP, TOGGLE_CAP } from "@romp/shared/input/input-state";

const TAP_FLOOR = 0.3;
const FULL_STEPS_PER_SECOND = 5;
/** Long enough to swipe or reach a button between two steps. */
const COAST_MS = 650;
const GAPS_KEPT = 5;

export type Foot = 0 | 1;

export class TapPace {
  toggled = false;
  /** The toggle's intensity. */
  level = TOGGLE_CAP;
  #last: { foot: Foot; atMs: number } | null = null;
  #gapsMs: number[] = [];

  /** The pad that counts next, or null when either would. */
  nextFoot(nowMs: number): Foot | null {
    if (!this.#last || nowMs - this.#last.atMs > COAST_MS) return null;
    return this.#last.foot === 0 ? 1 : 0;
  }

  step(foot: Foot, nowMs: number): void {
    const next = this.nextFoot(nowMs);
    if (next !== null && next !== foot) return;
    this.#gapsMs = this.#last && next !== null ? [nowMs - this.#last.atMs, ...this.#gapsMs].slice(0, GAPS_KEPT) : [];
    this.#last = { foot, atMs: nowMs };
  }

  stop(): void {
    this.toggled = false;
    this.#last = null;
  }

  intensityAt(nowMs: number): number {
    return Math.max(this.toggled ? Math.min(this.level, TOGGLE_CAP) : 0, this.#tapIntensityAt(nowMs));
  }

  #tapIntensityAt(nowMs: number): number {
    if (this.nextFoot(nowMs) === null) return 0;
    // The median, so that the one long gap around a swipe costs no speed.
    const gapMs = this.#gapsMs.toSorted((a, b) => a - b)[(this.#gapsMs.length - 1) >> 1] ?? Infinity;
    return TAP_FLOOR + (TAP_CAP - TAP_FLOOR) * Math.min(1, 1000 / gapMs / FULL_STEPS_PER_SECOND);
  }
}
