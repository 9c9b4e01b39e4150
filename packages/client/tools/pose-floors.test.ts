/** Holds the classifier to what it scores on recordings of real people, which are not the project's to include. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { listClips } from "./eval/clips.ts";
import { readClip } from "./pose-eval/clip.ts";
import { delaysOf } from "./pose-eval/delay.ts";
import { play, RIGHT_WHEN, scoreOf } from "./pose-eval/score.ts";
import { VARIANTS } from "./pose-eval/variants.ts";

const FOLDER = process.env.POSE_CLIPS ?? resolve(import.meta.dirname, "../../../../shared/pose/clips");
const isThere = existsSync(FOLDER);
const clips = isThere ? listClips(FOLDER).map((file) => ({ file, clip: readClip(FOLDER, file) })) : [];
if (!isThere) process.stdout.write(`pose:eval skipped: there are no recordings in ${FOLDER}\n`);
beforeEach(({ skip }) => skip(!isThere, "no recordings"));

function replay(...variants) {
  return clips.map(({ file, clip: recorded }) => {
    const clip = variants.reduce((changed, name) => VARIANTS[name](changed), recorded);
    const readings = play(clip);
    const score = scoreOf(readings);
    return { file, clip, readings, score, isRight: RIGHT_WHEN.get(clip.label)?.(score) };
  });
}

test.each([
  [[], 0.98],
  [["mirrored", "half-size", "half-rate"], 0.98],
  [["8-a-second"], 0.97],
  [["jittery"], 0.94],
])("replayed as %j, at least %f of the clips are right, and only faint jogs are missed", (variants, floor) => {
  const results = replay(...variants);
  const wrong = results.filter(({ isRight }) => isRight === false);
  expect(1 - wrong.length / results.length).toBeGreaterThanOrEqual(floor);
  expect(wrong.filter(({ clip }) => clip.label !== "jog").map(({ file }) => file)).toEqual([]);
});

test("every squat ducks within 350 ms, and nothing else ducks, not even a jump's wind-up", () => {
  const ducked = replay().filter(({ score }) => score.ducks > 0);
  expect(new Set(ducked.map(({ clip }) => clip.label))).toEqual(new Set(["duck"]));
  const delays = ducked.flatMap(({ clip, readings }) => delaysOf(clip, readings).map(({ ms }) => ms));
  expect(Math.max(...delays)).toBeLessThan(350);
});

test("running and jumping are motion, and the wait before a move is not", () => {
  for (const { file, clip, readings } of replay()) {
    const motions = readings.map(({ motion }) => motion);
    if (["run", "jog", "jump"].includes(clip.label)) expect(Math.max(...motions), file).toBeGreaterThan(0.6);
    // The one long recording of someone standing, with the model's own errors, waits over three seconds to jump.
    if (file.startsWith("jump") && file.includes("from-video")) {
      expect(motions.slice(0, 3 * clip.fps).sort((a, b) => a - b)[Math.floor(2.7 * clip.fps)], file).toBeLessThan(0.2);
    }
  }
});
