/** Holds the classifier to what it scores on recordings of real people, which are not the project's to include. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { listClips } from "./eval/clips.ts";
import { readClip } from "./motion-eval/clip.ts";
import { RIGHT_WHEN, scoreOf } from "./motion-eval/score.ts";

const FOLDER = process.env.MOTION_CLIPS ?? resolve(import.meta.dirname, "../../../../shared/motion/clips");
const isThere = existsSync(FOLDER);
const clips = isThere ? listClips(FOLDER).map((file) => readClip(FOLDER, file)) : [];
if (!isThere) process.stdout.write(`motion:eval skipped: there are no recordings in ${FOLDER}\n`);
beforeEach(({ skip }) => skip(!isThere, "no recordings"));

const each = (change) => (samples) => samples.map((sample) => ({ ...sample, ...change(sample) }));

test.each([
  ["as recorded", 0.9, (samples) => samples],
  ["turned over, with the other sign", 0.9, each(({ x, y, z }) => ({ x: -z, y: -x, z: -y }))],
  ["from a sensor that reads 2% high", 0.88, each(({ x, y, z }) => ({ x: 1.02 * x, y: 1.02 * y, z: 1.02 * z }))],
  ["at half the rate", 0.8, (samples) => samples.filter((_, index) => index % 2 === 0)],
])("%s, at least %f of the clips are right", (_, floor, change) => {
  const right = clips.filter(({ label, samples }) => RIGHT_WHEN.get(label)?.(scoreOf(change(samples))));
  expect(right.length / clips.length).toBeGreaterThanOrEqual(floor);
});

test("walking and standing never jump or duck", () => {
  const idle = clips.filter(({ label }) => label === "walk" || label === "still");
  expect(idle.length).toBeGreaterThan(0);
  for (const { samples } of idle) expect(scoreOf(samples)).toMatchObject({ jumps: 0, ducks: 0 });
});
