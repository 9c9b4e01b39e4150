import type { Delegate, Detector } from "./detector.ts";

/** Keeps up with a 30 frames/s camera, so nothing is gained by trying further. */
const QUICK_ENOUGH_MS = 25;
const TRIAL_FRAMES = 5;
const TRIAL_BUDGET_MS = 500;

interface Trial {
  open(delegate: Delegate): Promise<Detector>;
  /** With nobody in it, the model would stop after its search and skip the landmarks. */
  pictureOfSomeone(): Promise<ImageBitmap>;
  nowMs(): number;
}

/** A GPU can be ten times quicker than the CPU, ten times slower, or broken. Only trying it tells. */
export async function pickDelegate(trial: Trial): Promise<Detector> {
  const gpu = await timed(trial, "GPU").catch(() => null);
  if (gpu && gpu.frameMs <= QUICK_ENOUGH_MS) return gpu.detector;
  const cpu = await timed(trial, "CPU");
  const [winner, loser] = gpu && gpu.frameMs < cpu.frameMs ? [gpu, cpu] : [cpu, gpu];
  loser?.detector.close();
  return winner.detector;
}

async function timed(trial: Trial, delegate: Delegate): Promise<{ detector: Detector; frameMs: number }> {
  const detector = await trial.open(delegate);
  const timeFrame = async (): Promise<number> => {
    const picture = await trial.pictureOfSomeone();
    const startMs = trial.nowMs();
    const people = await detector.detect(picture, 0, 1);
    // A GPU that computes wrongly finds nobody, and quickly.
    return people.length > 0 ? trial.nowMs() - startMs : Number.POSITIVE_INFINITY;
  };
  // The first frame pays for compiling shaders, and for the search that later frames skip.
  await timeFrame();
  const endMs = trial.nowMs() + TRIAL_BUDGET_MS;
  let frameMs = Number.POSITIVE_INFINITY;
  for (let frame = 0; frame < TRIAL_FRAMES && trial.nowMs() < endMs; frame++) {
    frameMs = Math.min(frameMs, await timeFrame());
  }
  return { detector, frameMs };
}
