import type { Aim } from "@romp/shared/input/moves";
import { SIDES } from "../body.ts";
import { Debounce } from "../debounce.ts";
import { catchUp } from "../smoothing.ts";
import type { Moment } from "./moment.ts";
import type { Reach, Reaches } from "./reach.ts";

/** Each pair is where a push begins to count and where it is full. Nobody stands or points dead straight. */
type Span = readonly [from: number, to: number];
const LEAN_DEGREES: Span = [5, 17];
/** In body lengths. */
const CROUCH: Span = [0.05, 0.14];
/** In arm lengths. Down is short, since a hand any lower is resting. */
const HAND: Span = [0.15, 0.7];
const HAND_DOWN: Span = [0.15, 0.42];
/** In arm lengths from the shoulder: a hand on a hip or a lap is below the first, and a runner's within the others. */
const RESTING_BELOW = -0.65;
const CLEARLY_UP = 0.2;
const CLEARLY_OUT = 0.6;
/** A hand on its way up passes through "down", and must not send the hero there. */
const RAISE_MS = 150;
const LAG_MS = 60;

function push(value: number, [from, to]: Span): number {
  return Math.sign(value) * Math.min(1, Math.max(0, (Math.abs(value) - from) / (to - from)));
}

/** Hands held low in front are folded or pumping, unless one alone is lifted by someone standing. */
function isPointing(hand: Reach, other: Reach, running: boolean): boolean {
  if (hand.up > CLEARLY_UP || hand.out > CLEARLY_OUT) return true;
  return !running && hand.up > RESTING_BELOW && other.up < RESTING_BELOW;
}

/** A raised hand is a stick centred on its shoulder. With none raised, a lean aims aside and bent knees aim down. */
export class AimDetector {
  readonly #pointing = { left: new Debounce(false), right: new Debounce(false) };
  #aim: Aim = { x: 0, y: 0 };

  next({ leanDegrees, crouch, timeMs, elapsedMs }: Moment, reaches: Reaches, running: boolean): Aim {
    const hands = SIDES.flatMap((side) => {
      const { out, up } = reaches[side];
      const points = isPointing(reaches[side], reaches[side === "left" ? "right" : "left"], running);
      if (!this.#pointing[side].next(points, timeMs, points ? RAISE_MS : 0)) return [];
      return [{ x: side === "left" ? -out : out, y: -up }];
    });
    const mean = (axis: keyof Aim): number => hands.reduce((sum, hand) => sum + hand[axis], 0) / hands.length;
    const wanted =
      hands.length > 0
        ? { x: push(mean("x"), HAND), y: push(mean("y"), mean("y") > 0 ? HAND_DOWN : HAND) }
        : { x: push(-leanDegrees, LEAN_DEGREES), y: push(Math.max(0, crouch), CROUCH) };
    const ease = (axis: keyof Aim): number => {
      const eased = this.#aim[axis] + (wanted[axis] - this.#aim[axis]) * catchUp(elapsedMs, LAG_MS);
      // Rest is exactly 0, so that a player at rest falls silent.
      return wanted[axis] === 0 && Math.abs(eased) < 0.05 ? 0 : eased;
    };
    this.#aim = { x: ease("x"), y: ease("y") };
    return this.#aim;
  }
}
