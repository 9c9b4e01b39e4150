import type { ArmPose, Arms } from "@romp/shared/input/moves";
import { Debounce } from "../debounce.ts";
import type { Reach, Reaches } from "./reach.ts";

/** From hanging. Tired arms sag and a cheer is a Y, so both lines are nearer level than halfway. */
const SIDE_FROM_DEGREES = 52;
const UP_FROM_DEGREES = 124;
/** In arm lengths. A hand nearer its shoulder than this is at the chest or held towards the camera, as in a squat. */
const MIN_OUT = 0.55;
const MIN_UP = 0.65;
/** How much further a pose reaches once it is held, so that an arm on the line does not flicker. */
const STICK_DEGREES = 7;
const STICK_LENGTH = 0.1;
/** Two pictures must agree. An arm on its way up or down passes through "side", so that must last longer. */
const CONFIRM_MS = 30;
const CONFIRM_SIDE_MS = 110;

function poseOf({ out, up }: Reach, held: ArmPose): ArmPose {
  const degrees = (Math.atan2(Math.max(0, out), -up) * 180) / Math.PI;
  const stick = (pose: ArmPose): number => (pose === held ? 1 : 0);
  const upFrom = UP_FROM_DEGREES + STICK_DEGREES * (stick("side") - stick("up"));
  if (degrees > upFrom && Math.hypot(out, up) > MIN_UP - STICK_LENGTH * stick("up")) return "up";
  const level = degrees > SIDE_FROM_DEGREES - STICK_DEGREES * stick("side");
  return level && out > MIN_OUT - STICK_LENGTH * stick("side") ? "side" : "down";
}

/** Each arm is judged from its own shoulder, so it reads the same in a squat, a jump or a chair. */
export class ArmsDetector {
  readonly #poses = { left: new Debounce<ArmPose>("down"), right: new Debounce<ArmPose>("down") };

  next(reaches: Reaches, timeMs: number): Arms {
    const read = (side: keyof Arms): ArmPose => {
      const seen = poseOf(reaches[side], this.#poses[side].value);
      return this.#poses[side].next(seen, timeMs, seen === "side" ? CONFIRM_SIDE_MS : CONFIRM_MS);
    };
    return { left: read("left"), right: read("right") };
  }
}
