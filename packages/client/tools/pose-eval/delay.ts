import type { PoseReading } from "../../src/input/camera/classifier/reading.ts";
import { JOINTS, type Joint, type Skeleton } from "../../src/input/camera/classifier/skeleton.ts";
import type { Clip } from "./clip.ts";

/** A squat has begun once the hips have covered this share of their way down. */
const ONSET_SHARE = 0.05;

export interface Delay {
  measure: string;
  frames: number;
  ms: number;
}

function hipHeight(skeleton: Skeleton): number {
  const yOf = (joint: Joint): number => skeleton[JOINTS.indexOf(joint)]?.[1] ?? 0;
  return -(yOf("left_hip") + yOf("right_hip")) / 2;
}

/** The frame reached by walking from `start` for as long as each next frame's value passes. */
function walk(values: number[], start: number, step: 1 | -1, passes: (next: number, here: number) => boolean): number {
  let frame = start;
  while (passes(values[frame + step] ?? Number.NaN, values[frame] ?? Number.NaN)) frame += step;
  return frame;
}

/** Only the floor can speed the hips upward, so the feet leave it no sooner than the hips reach their top speed. */
function jumpMarks(hips: number[], event: number): Record<string, number> {
  const bottom = walk(hips, event, -1, (next, here) => next < here);
  const top = walk(hips, event, 1, (next, here) => next > here);
  const speeds = hips.map((here, frame) => (hips[frame + 1] ?? here) - (hips[frame - 1] ?? here));
  const rising = speeds.slice(bottom, top + 1);
  return { "jump, from the push": bottom, "jump, from take-off": bottom + rising.indexOf(Math.max(...rising)) };
}

function squatMarks(hips: number[], event: number): Record<string, number> {
  const before = hips.slice(0, event + 1);
  const standing = before[0] ?? 0;
  const onset = standing - ONSET_SHARE * (standing - Math.min(...hips));
  return { "duck, from the descent": before.findLastIndex((height) => height >= onset) };
}

/** From moments found in the unsmoothed hips, with hindsight, to the clip's first event. */
export function delaysOf(clip: Clip, readings: readonly PoseReading[]): Delay[] {
  const { label, fps, frames } = clip;
  if (label !== "jump" && label !== "duck") return [];
  const event = readings.findIndex((reading) => reading[label]);
  if (event < 0) return [];
  const marks = (label === "jump" ? jumpMarks : squatMarks)(frames.map(hipHeight), event);
  return Object.entries(marks).map(([measure, frame]) => ({
    measure,
    frames: event - frame,
    ms: ((event - frame) * 1000) / fps,
  }));
}
