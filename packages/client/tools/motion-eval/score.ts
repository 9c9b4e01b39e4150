import { MotionClassifier, type MotionSample } from "../../src/input/motion/classifier/motion-classifier.ts";

export interface Score {
  runningShare: number;
  jumps: number;
  ducks: number;
}

const isNothing = ({ runningShare, jumps, ducks }: Score): boolean => runningShare < 0.1 && jumps + ducks === 0;

/** What makes a clip right, by its label. */
export const RIGHT_WHEN = new Map<string, (score: Score) => boolean>([
  ["run", ({ runningShare, jumps, ducks }) => runningShare >= 0.7 && jumps <= 1 && ducks === 0],
  ["jump", ({ runningShare, jumps }) => jumps >= 2 && runningShare < 0.5],
  ["squat", ({ jumps, ducks }) => ducks > 0 && jumps === 0],
  ["walk", isNothing],
  ["still", isNothing],
]);

/** The classifier is given the samples and nothing else. */
export function scoreOf(samples: readonly MotionSample[]): Score {
  const classifier = new MotionClassifier();
  const readings = samples.map((sample) => classifier.read(sample));
  return {
    runningShare: readings.filter(({ intensity }) => intensity > 0).length / readings.length,
    jumps: readings.filter(({ jump }) => jump).length,
    ducks: readings.filter(({ duck }) => duck).length,
  };
}
