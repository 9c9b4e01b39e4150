import { EASY_POSTURE, isSameArms, type Posture } from "./moves.ts";

export type Lane = -1 | 0 | 1;
export type OneShot = "jump" | "duck";

/** What a body is doing, as the server believes it. */
export interface InputState extends Posture {
  running: boolean;
  intensity: number;
  lane: Lane;
  plank: boolean;
}

export const AT_REST: Readonly<InputState> = { running: false, intensity: 0, lane: 0, plank: false, ...EASY_POSTURE };

/**
 * The most intensity that thumbs can give. Real high knees give 0.9–1, so both ways of running by touch stop short of
 * that, and the one that takes no effort is the slower.
 */
export const TAP_CAP = 0.8;
export const TOGGLE_CAP = 0.7;

export function isSameInput(one: InputState, other: InputState): boolean {
  const isSameLegs = one.intensity === other.intensity && one.lane === other.lane && one.plank === other.plank;
  const isSameAim = one.aim.x === other.aim.x && one.aim.y === other.aim.y;
  return isSameLegs && isSameAim && one.motion === other.motion && isSameArms(one.arms, other.arms);
}
