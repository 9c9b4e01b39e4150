import { type Body, lowest, middle, SIDES, split } from "../body.ts";
import type { Moment } from "./moment.ts";

/** About the last half of the push against the floor. */
const PUSH_MS = 150;
/** Distances are in body lengths. Tiptoe lifts the hips about this far, so it is where the feet leave the floor. */
const TAKE_OFF_RISE = 0.04;
/** More than the bounce of the hardest running. */
const LEAP_RISE = 0.17;
const MIN_HIP_TRAVEL = 0.09;
const MIN_FOOT_TRAVEL = 0.045;
const MAX_KNEE_SPLIT = 0.12;
/** Nobody jumps from straight knees, so a body that rises with no dip first is a knock to the phone. */
const MIN_DIP = 0.02;
const DIP_WITHIN_MS = 700;
const MIN_GAP_MS = 350;

function hipY(body: Body): number {
  return middle(body, "hip").y;
}

/** A push lifts the hips all the way through. A slip of the model lifts them in one frame, from rest. */
function isPushing({ body, history, length, hipRise, elapsedMs }: Moment): boolean {
  const halfMs = Math.max(PUSH_MS / 2, elapsedMs);
  const midway = hipY(history.ago(halfMs));
  const early = (hipY(history.ago(halfMs + PUSH_MS / 2)) - midway) / length;
  const late = (midway - hipY(body)) / length;
  // With few pictures a second, the whole push can fall between the dip and the next one.
  const leftDip = elapsedMs > PUSH_MS / 2 && hipRise - late < -MIN_DIP && late > MIN_HIP_TRAVEL;
  return leftDip || (early + late > MIN_HIP_TRAVEL && Math.min(early, late) > MIN_HIP_TRAVEL / 4);
}

/** High knees also leave the floor, but always with one leg coming down as the other goes up. */
function legsRiseTogether({ body, length }: Moment, before: Body): boolean {
  return (
    [before, body].every((each) => Math.abs(split(each, "knee")) < MAX_KNEE_SPLIT * length) &&
    SIDES.every((side) => before[`${side}_ankle`].y - body[`${side}_ankle`].y > MIN_FOOT_TRAVEL * length)
  );
}

/** A two-footed jump fires at take-off. A leap off one foot looks like a stride until it is higher than any stride. */
export class JumpDetector {
  firedAtMs = Number.NEGATIVE_INFINITY;
  #airborne = false;
  #dippedAtMs = Number.NEGATIVE_INFINITY;

  next(moment: Moment): boolean {
    const { body, hipRise, length, timeMs, history } = moment;
    if (hipRise < -MIN_DIP) this.#dippedAtMs = timeMs;
    if (hipRise < TAKE_OFF_RISE) this.#airborne = false;
    if (this.#airborne || hipRise < TAKE_OFF_RISE || timeMs - this.firedAtMs < MIN_GAP_MS) return false;
    if (timeMs - this.#dippedAtMs > DIP_WITHIN_MS) return false;
    const before = history.ago(PUSH_MS);
    const leaps = hipRise > LEAP_RISE && lowest(before, "ankle") - lowest(body, "ankle") > MIN_FOOT_TRAVEL * length;
    if (!isPushing(moment) || !(leaps || legsRiseTogether(moment, before))) return false;
    this.#airborne = true;
    this.firedAtMs = timeMs;
    return true;
  }
}
