import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { STANDING } from "../src/input/camera/classifier/simulation/figure.ts";
import { hold, jump, move, PLANKING, run, squat } from "../src/input/camera/classifier/simulation/motions.ts";
import { Room } from "../src/input/camera/classifier/simulation/room.ts";
import { JOINTS } from "../src/input/camera/classifier/skeleton.ts";

const MOTIONS = {
  duck: squat(),
  jump: jump(),
  none: hold(1000),
  plank: hold(1500, { ...PLANKING, turn: 90, left: -0.4 }),
  run: run(4000),
  step_left: move(1000, {}, { left: 0.5 }),
};
let folder = "";

function record(file, label, motion) {
  const room = new Room();
  const frames = Array.from({ length: motion.ms * 0.03 }, (_, index) => room.film(motion.at(index / 0.03)));
  const standing = label === "plank" ? null : room.film(STANDING);
  writeFileSync(
    join(folder, file),
    JSON.stringify({ label, fps: 30, aspect: 4 / 3, joints: JOINTS, frames, standing }),
  );
}

function poseEval(...args) {
  return spawnSync(process.execPath, [join(import.meta.dirname, "pose-eval.ts"), ...args], { encoding: "utf8" });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "romp-clips-"));
  for (const [label, motion] of Object.entries(MOTIONS)) record(`${label}.json`, label, motion);
});
afterEach(() => rmSync(folder, { recursive: true }));

test("--json prints one line per clip", () => {
  const { status, stdout } = poseEval(folder, "--json");
  const still = { runningShare: 0, plankShare: 0, jumps: 0, ducks: 0, finalLane: 0 };
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { ...still, file: "duck.json", ducks: 1 },
    { ...still, file: "jump.json", jumps: 1 },
    { ...still, file: "none.json" },
    { ...still, file: "plank.json", plankShare: expect.closeTo(0.9, 1) },
    { ...still, file: "run.json", runningShare: expect.closeTo(0.9, 1) },
    { ...still, file: "step_left.json", finalLane: -1 },
  ]);
});

test("the table counts clips by label, times the events and names the wrong clip", () => {
  record("mislabelled.json", "jump", squat());
  const { stdout } = poseEval(folder);
  expect(stdout).toMatch(/^jump +2 +1$/m);
  expect(stdout).toMatch(/^all +7 +6$/m);
  expect(stdout).toMatch(/^jump, from take-off +[0-2] /m);
  expect(stdout).toContain("wrong: mislabelled.json");
});

test("--as replays the clips changed, and a mirrored step left is a step right", () => {
  const { stdout } = poseEval(folder, "--as", "mirrored", "portrait", "half-rate");
  expect(stdout).toMatch(/^step_right +1 +1$/m);
  expect(stdout).toMatch(/^all +6 +6$/m);
});

test("a bad clip is named and fails the run, and the rest are still scored", () => {
  writeFileSync(join(folder, "bad.json"), JSON.stringify({ fps: 0, joints: JOINTS, frames: [] }));
  const { status, stdout, stderr } = poseEval(folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/bad\.json.*fps/s);
  expect(stdout).toMatch(/^all +6 +6$/m);
});

test("a missing folder is named", () => {
  const { status, stderr } = poseEval(join(folder, "nowhere"));
  expect(status).toBe(1);
  expect(stderr).toMatch(/Cannot evaluate the folder .*nowhere/);
});
