import { SIDES } from "../body.ts";
import type { Joint } from "../skeleton.ts";

/** Bone lengths as shares of stature. */
const THIGH = 0.245;
const SHIN = 0.246;
const TORSO = 0.29;
const NECK = 0.11;
const HALF_ARM = 0.17;
const ANKLE_HEIGHT = 0.04;
const HIP_OUT = 0.055;
const SHOULDER_OUT = 0.11;

/** Distances are in statures. Limbs are in degrees forward of hanging straight down, and the torso of upright. */
export const STANDING = {
  /** Where the feet are: to the player's left, and away from the camera. */
  left: 0,
  back: 0,
  /** Of the lower foot, above the floor. */
  air: 0,
  /** From facing the camera, towards the player's left. */
  turn: 0,
  torso: 0,
  /** The trunk, towards the player's left. */
  lean: 0,
  arms: 0,
  /** Away from the body: 90 is level, and 180 overhead. */
  leftArmOut: 0,
  rightArmOut: 0,
  /** Further forward than `arms`, from the elbow down. */
  leftForearm: 0,
  rightForearm: 0,
  /** Of the shoulders, above where they hang. */
  shrug: 0,
  leftThigh: 0,
  leftShin: 0,
  rightThigh: 0,
  rightShin: 0,
};
export type Figure = typeof STANDING;

export interface Place {
  left: number;
  up: number;
  back: number;
}

interface Profile {
  forward: number;
  up: number;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

function bone(from: Profile, length: number, degrees: number): Profile {
  const angle = radians(degrees);
  return { forward: from.forward + length * Math.sin(angle), up: from.up - length * Math.cos(angle) };
}

/** Hangs the bones from the hips, then stands the lower foot on its spot. */
export function jointsOf(figure: Figure): Record<Joint, Place> {
  const hip = { forward: 0, up: 0 };
  const shoulder = bone(hip, TORSO, 180 - figure.torso);
  const legs = SIDES.map((side) => {
    const knee = bone(hip, THIGH, figure[`${side}Thigh`]);
    return { side, knee, ankle: bone(knee, SHIN, figure[`${side}Shin`]) };
  });
  const foot = legs.map(({ ankle }) => ankle).reduce((lower, ankle) => (ankle.up < lower.up ? ankle : lower));
  const [sin, cos] = [Math.sin(radians(figure.turn)), Math.cos(radians(figure.turn))];
  const place = ({ forward, up }: Profile, out: number): Place => ({
    left: figure.left + out * cos + (forward - foot.forward) * sin,
    up: figure.air + ANKLE_HEIGHT + up - foot.up,
    back: figure.back + out * sin - (forward - foot.forward) * cos,
  });
  const lean = radians(figure.lean);
  /** A point of the upper body, which leans about the hips. */
  const upper = ({ forward, up }: Profile, out: number): Place =>
    place({ forward, up: up * Math.cos(lean) - out * Math.sin(lean) }, out * Math.cos(lean) + up * Math.sin(lean));
  const limbs = legs.flatMap(({ side, knee, ankle }) => {
    const sign = side === "left" ? 1 : -1;
    const spread = radians(figure[`${side}ArmOut`]);
    const top = { ...shoulder, up: shoulder.up + figure.shrug };
    const elbow = bone(top, HALF_ARM, figure.arms);
    const wrist = bone(elbow, HALF_ARM, figure.arms + figure[`${side}Forearm`]);
    const arm = ({ forward, up }: Profile): Place =>
      upper(
        { forward, up: top.up - (top.up - up) * Math.cos(spread) },
        sign * (SHOULDER_OUT + (top.up - up) * Math.sin(spread)),
      );
    return [
      [`${side}_shoulder`, arm(top)],
      [`${side}_elbow`, arm(elbow)],
      [`${side}_wrist`, arm(wrist)],
      [`${side}_hip`, place(hip, sign * HIP_OUT)],
      [`${side}_knee`, place(knee, sign * HIP_OUT)],
      [`${side}_ankle`, place(ankle, sign * HIP_OUT)],
    ];
  });
  return { nose: upper(bone(shoulder, NECK, 180 - figure.torso), 0), ...Object.fromEntries(limbs) };
}
