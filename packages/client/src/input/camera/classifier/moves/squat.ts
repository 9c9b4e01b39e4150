import type { Move } from "@romp/shared/input/moves";
import type { Moment } from "./moment.ts";

/** In body lengths. The hips must sink, so a bow is no squat; the dip of a stride or a kick is shallower. */
const DOWN_DROP = 0.12;
const UP_DROP = 0.07;
/** Longer than an unhurried squat stays low. A game that reads no duck has no need to wait. */
const HELD_MS = 1300;
/** A jump's flight and the knee bend that absorbs its landing. */
const LANDING_MS = 1000;

export function isLow({ upright, crouch }: Moment): boolean {
  return !upright && crouch > DOWN_DROP;
}

/** A duck on the way down, and the jetpack if the player stays there. */
export class SquatDetector {
  /** A squat starts from standing: someone who comes into view already low has not ducked. */
  #armed = false;
  #wasSinking = false;
  #downSinceMs: number | null = null;

  next(moment: Moment, jumpedAtMs: number, read: readonly Move[]): { duck: boolean; heldSquat: boolean } {
    const { crouch, timeMs } = moment;
    if (crouch < UP_DROP) {
      this.#armed = true;
      this.#downSinceMs = null;
    }
    // Nobody gets from standing to low in one frame, but a slip of the model does.
    const down = this.#wasSinking && isLow(moment);
    this.#wasSinking = crouch > UP_DROP / 2;
    const duck = down && this.#armed && timeMs - jumpedAtMs > LANDING_MS;
    if (down) {
      this.#armed = false;
      this.#downSinceMs ??= timeMs;
    }
    const heldMs = read.includes("duck") ? HELD_MS : 0;
    return { duck, heldSquat: this.#downSinceMs !== null && timeMs - this.#downSinceMs >= heldMs };
  }

  /** The crouch has become a plank, and the way back up is not a squat. */
  cancel(): void {
    this.#armed = false;
    this.#downSinceMs = null;
  }
}
