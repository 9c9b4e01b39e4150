import type { Lane } from "@romp/shared/input/input-state";
import { torsoLeanDegrees } from "../body.ts";
import { Debounce } from "../debounce.ts";
import type { Moment } from "./moment.ts";

/** In body lengths from the middle. Between the two, the lane stays as it is. */
const STEP = { enter: 0.28, leave: 0.18 };
/** More than a runner sways, or than anyone leans into a step. */
const LEAN_DEGREES = { enter: 16, leave: 10 };
const CONFIRM_LEAN_MS = 100;
const CONFIRM_MS = 60;
/** Bending or crouching moves the hips without moving the player. */
const MAX_CROUCH = 0.11;
const MAX_LEAN_DEGREES = 25;

function laneAt(leftward: number, lane: Lane, { enter, leave }: typeof STEP): Lane {
  const side = leftward > 0 ? -1 : 1;
  return Math.abs(leftward) > (side === lane ? leave : enter) ? side : 0;
}

/** A step aside, or a lean where there is no room for one. */
export class LaneDetector {
  readonly #leaning = new Debounce<Lane>(0);
  readonly #stepped = new Debounce<Lane>(0);
  /** Where the player last stood, in the lanes' own terms. */
  #stoodAt = 0;
  /**
   * People get up from the floor a pace from where they got down. The lanes slip by that much,
   * and slip back as the player returns to the old spot, so that neither changes the lane.
   */
  #slip = 0;
  #gotDownAt = 0;

  get lane(): Lane {
    return Math.sign(this.#stepped.value + this.#leaning.value) as Lane;
  }

  next(moment: Moment, grounded: boolean): Lane {
    const { leanDegrees, crouch, timeMs } = moment;
    const leaning = this.#leaning.value;
    const bent = grounded || crouch > MAX_CROUCH;
    this.#leaning.next(bent ? leaning : laneAt(leanDegrees, leaning, LEAN_DEGREES), timeMs, CONFIRM_LEAN_MS);
    this.#step(moment, grounded);
    return this.lane;
  }

  #step({ aside, body, hipRise, timeMs }: Moment, grounded: boolean): Lane {
    const lane = this.#stepped.value;
    if (grounded) {
      this.#gotDownAt = this.#stoodAt;
      this.#slip = aside - this.#stoodAt;
    }
    if (grounded || -hipRise > MAX_CROUCH || Math.abs(torsoLeanDegrees(body)) > MAX_LEAN_DEGREES) {
      return this.#stepped.next(lane, timeMs, 0);
    }
    const away = aside - this.#gotDownAt;
    this.#slip = Math.min(Math.max(this.#slip, Math.min(0, away)), Math.max(0, away));
    const seen = laneAt(aside - this.#slip, lane, STEP);
    if (seen === lane) this.#stoodAt = aside - this.#slip;
    return this.#stepped.next(seen, timeMs, CONFIRM_MS);
  }
}
