import type { ArmPose } from "@romp/shared/input/moves";
import type { Exercise } from "@romp/shared/protocol/clock";
import { armsMove, type HeroMove } from "../../kit/heroes/stance.ts";

/** Distances are shares of the hero's size. */
export interface TroupePose {
  move: HeroMove;
  phase: number;
  across?: number;
  lift?: number;
  angle?: number;
  swell?: number;
}

const both = (arm: ArmPose, squats = false): HeroMove => armsMove({ left: arm, right: arm }, squats);
const wave = (phase: number): number => Math.sin(2 * Math.PI * phase);
const inTurn = (phase: number, ...moves: HeroMove[]): TroupePose => ({
  move: moves[Math.floor(phase * moves.length)] ?? "idle",
  phase: 0,
});

/** Each takes this long to do once, which is slow enough to copy, and is given how far through that it is. */
const ROUTINES: Record<Exercise | "cheer", [ms: number, pose: (phase: number) => TroupePose]> = {
  march: [1100, (phase) => ({ move: "run", phase })],
  arms: [3000, (phase) => inTurn(phase, both("down"), both("side"), both("up"), both("side"))],
  sidestep: [2400, (phase) => ({ move: "run", phase: (2 * phase) % 1, across: 0.2 * wave(phase) })],
  squat: [2800, (phase) => inTurn(phase, both("side"), both("side", true))],
  hop: [900, (phase) => ({ move: "jump", phase, lift: 0.4 * phase * (1 - phase) })],
  walk: [1900, (phase) => ({ move: "run", phase })],
  reach: [6000, (phase) => inTurn(phase, both("side"), both("up"), both("up"), both("down"))],
  sway: [5000, (phase) => ({ move: both("up"), phase: 0, angle: 0.16 * wave(phase) })],
  breathe: [8000, (phase) => ({ move: "idle", phase: 0, swell: 0.05 * wave(phase - 0.25) })],
  cheer: [720, (phase) => ({ move: "cheer", phase })],
};

export function exercisePose(exercise: Exercise | "cheer", timeMs: number): TroupePose {
  const [ms, pose] = ROUTINES[exercise];
  return pose((timeMs / ms) % 1);
}
