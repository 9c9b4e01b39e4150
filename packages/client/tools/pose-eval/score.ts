import { PoseClassifier } from "../../src/input/camera/classifier/pose-classifier.ts";
import type { PoseReading } from "../../src/input/camera/classifier/reading.ts";
import type { Clip } from "./clip.ts";

export interface Score {
  runningShare: number;
  plankShare: number;
  jumps: number;
  ducks: number;
  finalLane: number;
}

/** What makes a clip right, by its label. */
export const RIGHT_WHEN = new Map<string, (score: Score) => boolean>([
  ["run", ({ runningShare, jumps, ducks }) => runningShare >= 0.75 && jumps + ducks === 0],
  ["jog", ({ runningShare, jumps, ducks }) => runningShare >= 0.15 && jumps + ducks === 0],
  ["jump", ({ jumps }) => jumps > 0],
  ["duck", ({ jumps, ducks }) => ducks > 0 && jumps === 0],
  ["plank", ({ plankShare }) => plankShare >= 0.6],
  ["step_left", ({ finalLane }) => finalLane === -1],
  ["step_right", ({ finalLane }) => finalLane === 1],
  ["none", ({ runningShare, plankShare, jumps, ducks }) => runningShare < 0.1 && plankShare + jumps + ducks === 0],
]);

/** The classifier is told nothing of the label. */
export function play({ fps, aspect, frames, standing }: Omit<Clip, "label">): PoseReading[] {
  const classifier = new PoseClassifier();
  if (standing) classifier.calibrateOn(standing, aspect);
  return frames.map((skeleton, index) => classifier.read({ timeMs: (index * 1000) / fps, aspect, people: [skeleton] }));
}

export function scoreOf(readings: readonly PoseReading[]): Score {
  return {
    runningShare: readings.filter(({ intensity }) => intensity > 0).length / readings.length,
    plankShare: readings.filter(({ plank }) => plank).length / readings.length,
    jumps: readings.filter(({ jump }) => jump).length,
    ducks: readings.filter(({ duck }) => duck).length,
    finalLane: readings.at(-1)?.lane ?? 0,
  };
}
