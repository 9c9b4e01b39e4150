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
