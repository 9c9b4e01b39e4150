import { type Body, distance, isSeen, leanDegrees, lowest, middle, torsoLeanDegrees } from "../body.ts";
import { Debounce } from "../debounce.ts";
import type { Moment } from "./moment.ts";

/** From the vertical. The thighs' limit lets in a plank on the knees, and keeps out all fours and a bow. */
const MIN_TORSO_LEAN_DEGREES = 55;
const MAX_TORSO_LEAN_DEGREES = 120;
const MIN_THIGH_LEAN_DEGREES = 40;
/** In torsos: how far the arms hold the shoulders off the floor. Lying down is not planking. */
const MIN_PROP = 0.25;
const START_MS = 150;
const END_MS = 300;
/** In body lengths. */
const FLOOR_SHOULDER_DROP = 0.5;
const HAND_CLEARANCE = 0.1;

function isPlank(body: Body): boolean {
  const shoulder = middle(body, "shoulder");
  const hip = middle(body, "hip");
  const torsoLean = torsoLeanDegrees(body);
  const thighLean = leanDegrees(hip, middle(body, "knee")) * Math.sign(torsoLean);
  const prop = Math.max(lowest(body, "elbow"), lowest(body, "wrist")) - shoulder.y;
  return (
    Math.abs(torsoLean) > MIN_TORSO_LEAN_DEGREES &&
    Math.abs(torsoLean) < MAX_TORSO_LEAN_DEGREES &&
    thighLean > MIN_THIGH_LEAN_DEGREES &&
    prop > MIN_PROP * distance(shoulder, hip)
  );
}

/** Judged by angles alone, so it needs no calibration. */
export class PlankDetector {
  readonly #planking = new Debounce(false);

  next(body: Body, timeMs: number): boolean {
    return this.#planking.next(isPlank(body), timeMs, this.#planking.value ? END_MS : START_MS);
  }
}

/** Where a plank begins and ends. */
export function handsOnFloor({ body, shoulderRise, length }: Moment): boolean {
  return -shoulderRise > FLOOR_SHOULDER_DROP && lowest(body, "wrist") > lowest(body, "ankle") - HAND_CLEARANCE * length;
}

/** Head-on, the body hides its own legs and the model cannot tell a plank from a crouch. */
export function isHeadOnPlank(moment: Moment): boolean {
  return handsOnFloor(moment) && !isSeen(moment.body, "ankle");
}
