import type { Lane } from "@romp/shared/input/input-state";
import { torsoLeanDegrees } from "../body.ts";
import { Debounce } from "../debounce.ts";
import type { Moment } from "./moment.ts";

/** In body lengths from the middle. Between the two, the lane stays as it is. */
const ENTER = 0.28;
const LEAVE = 0.18;
const CONFIRM_MS = 60;
/** Bending or crouching moves the hips without moving the player. */
const MAX_CROUCH = 0.11;
const MAX_LEAN_DEGREES = 25;

function laneAt(aside: number, lane: Lane): Lane {
  const side = aside > 0 ? -1 : 1;
  return Math.abs(aside) > (side === lane ? LEAVE : ENTER) ? side : 0;
}

export class LaneDetector {
  readonly #lane = new Debounce<Lane>(0);
  /** Where the player last stood, in the lanes' own terms. */
  #stoodAt = 0;
  /**
   * People get up from the floor a pace from where they got down. The lanes slip by that much,
   * and slip back as the player returns to the old spot, so that neither changes the lane.
   */
  #slip = 0;
  #gotDownAt = 0;

  get lane(): Lane {
    return this.#lane.value;
  }

  next({ aside, body, hipRise, timeMs }: Moment, grounded: boolean): Lane {
    if (grounded) {
      this.#gotDownAt = this.#stoodAt;
      this.#slip = aside - this.#stoodAt;
    }
    if (grounded || -hipRise > MAX_CROUCH || Math.abs(torsoLeanDegrees(body)) > MAX_LEAN_DEGREES) {
      return this.#lane.next(this.lane, timeMs, 0);
    }
    const away = aside - this.#gotDownAt;
    this.#slip = Math.min(Math.max(this.#slip, Math.min(0, away)), Math.max(0, away));
    const seen = laneAt(aside - this.#slip, this.lane);
    if (seen === this.lane) this.#stoodAt = aside - this.#slip;
    return this.#lane.next(seen, timeMs, CONFIRM_MS);
  }
}
