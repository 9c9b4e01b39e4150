import type { Lane } from "@romp/shared/input/input-state";
import { EASY_POSTURE, type Posture } from "@romp/shared/input/moves";
import type { Hint } from "@romp/shared/protocol/lobby";

/** What the player is doing, as of one frame. */
export interface PoseReading extends Posture {
  /** "lost": calibrated, but out of view for longer than a dropout. Only a plank is read while "calibrating". */
  status: "calibrating" | "tracking" | "lost";
  /** Read from the waist up, by choice or because the legs are out of view. */
  seated: boolean;
  /** 0–1 while the player stands still; 1 once calibrated. */
  calibrationProgress: number;
  /** The player's index in the frame's `people`, or null if they are not among them. */
  playerIndex: number | null;
  hint: Hint | null;
  /** 0 when not running, up to 1 for brisk high knees. */
  intensity: number;
  lane: Lane;
  /** True for one frame per jump. */
  jump: boolean;
  /** True for one frame per squat. */
  duck: boolean;
  /** A true plank, on the floor. */
  plank: boolean;
  /** A squat held long enough to work the jetpack, as a plank does. */
  heldSquat: boolean;
  /** The choice that one arm is held towards, and 0–1 of the way to making it. */
  pointing: { index: number; progress: number } | null;
  /** 0–3 for one frame, when that progress reaches 1. */
  choice: number | null;
  /** 0–1 while both hands stay above the head. */
  handsUpProgress: number;
  /** True for one frame, when handsUpProgress reaches 1. */
  handsUp: boolean;
}

export const NO_READING: Readonly<PoseReading> = {
  status: "calibrating",
  seated: false,
  calibrationProgress: 0,
  playerIndex: null,
  hint: null,
  intensity: 0,
  lane: 0,
  jump: false,
  duck: false,
  plank: false,
  heldSquat: false,
  ...EASY_POSTURE,
  pointing: null,
  choice: null,
  handsUpProgress: 0,
  handsUp: false,
};
