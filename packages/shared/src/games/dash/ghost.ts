/**
 * A run is kept as its splits: the time at every few metres. That is the same size however long the run took, and can
 * be raced on any course, since all are as long and have their gorges in the same places.
 */
import { COURSE_M } from "./course.ts";
import type { Runner } from "./runner.ts";

const SPLIT_M = 4;
export const SPLITS = COURSE_M / SPLIT_M;

/** Of one runner whose result is kept. */
export interface Timing {
  /** Their best run, or empty before their first. */
  ghost: readonly number[];
  splits: number[];
}

/** Adds the splits that a runner has passed in this tick. The last is their finishing time. */
export function takeSplits({ splits }: Timing, { distanceM, speedMps, finishMs }: Runner, timeMs: number): void {
  while ((splits.length + 1) * SPLIT_M <= distanceM) {
    const pastM = distanceM - (splits.length + 1) * SPLIT_M;
    const atMs = (finishMs ?? timeMs) - (speedMps > 0 ? (1000 * pastM) / speedMps : 0);
    splits.push(Math.max(Math.round(atMs), (splits.at(-1) ?? 0) + 1));
  }
}

/** How far a run had got by then. */
export function ghostDistanceM(splits: readonly number[], timeMs: number): number {
  const next = splits.findIndex((atMs) => atMs > timeMs);
  if (next < 0) return COURSE_M;
  const fromMs = splits[next - 1] ?? 0;
  return SPLIT_M * (next + (timeMs - fromMs) / ((splits[next] as number) - fromMs));
}
