/** What the room saw of each player. It is all that the replay shows, and all that a bot judges by. */
import { ARM_POSES, type Arms } from "../../kit/index.ts";

export const ACTS = 3;
export const isBlackout = (act: number): boolean => act === ACTS - 1;

export const POSES: readonly Arms[] = ARM_POSES.flatMap((left) => ARM_POSES.map((right) => ({ left, right })));
export const poseOf = (arms: Arms): number =>
  POSES.findIndex(({ left, right }) => left === arms.left && right === arms.right);
export const AT_EASE = poseOf({ left: "down", right: "down" });
export const armsOf = (pose: number): Arms => POSES[pose] ?? { left: "down", right: "down" };

/** A trace is a pose for every `SAMPLE_MS`, or `UNSEEN` while its player was in the dark. */
export type Trace = number[];
export const SAMPLE_MS = 100;
export const UNSEEN = -1;
const BEAM_MS = 600;

/** In the blackout, spotlights walk along the stage and light one player in three. */
export function isLit(act: number, seat: number, elapsedMs: number): boolean {
  return !isBlackout(act) || seat % 3 === Math.floor(elapsedMs / BEAM_MS) % 3;
}

/** The pose that most of them were last seen in, among those who had moved by then. */
export function commonPose(traces: Trace[], atMs: number): number {
  const seen = traces.map((trace) => trace.findLast((pose, index) => pose !== UNSEEN && index * SAMPLE_MS <= atMs));
  const moved = seen.flatMap((pose) => (pose === undefined || pose === AT_EASE ? [] : pose));
  const tally = (pose: number): number => moved.filter((other) => other === pose).length;
  return moved.reduce((best, pose) => (tally(pose) > tally(best) ? pose : best), AT_EASE);
}

/** When they were last seen in any pose but this one. */
export function lastAstrayMs(trace: Trace, pose: number): number {
  return SAMPLE_MS * trace.findLastIndex((seen) => seen !== UNSEEN && seen !== pose);
}
