export type Lane = -1 | 0 | 1;
export type OneShot = "jump" | "duck";

/** What a body is doing, as the server believes it. */
export interface InputState {
  running: boolean;
  intensity: number;
  lane: Lane;
  plank: boolean;
}

export const AT_REST: Readonly<InputState> = { running: false, intensity: 0, lane: 0, plank: false };

/**
 * The most intensity that thumbs can give. Real high knees give 0.9–1, so both ways of running by touch stop short of
 * that, and the one that takes no effort is the slower.
 */
export const TAP_CAP = 0.8;
export const TOGGLE_CAP = 0.7;
