import { AT_REST } from "@romp/shared/input/input-state";
import { RACE_MOVES } from "@romp/shared/input/moves";
import { expect, test } from "vitest";
import { CueReader } from "./cue-reader.ts";

const RUNNING = { ...AT_REST, running: true, intensity: 1 };

test("a jump is shown for long enough to read, and then the run goes on", () => {
  const reader = new CueReader(RACE_MOVES);
  reader.fire("jump", 1000);
  expect([1000, 1600, 1700].map((atMs) => reader.cueAt(RUNNING, atMs).id)).toEqual(["jump", "jump", "run"]);
});

test("a hero who dithers between lanes gives one cue at a time", () => {
  const reader = new CueReader(RACE_MOVES);
  const lanes = [-1, 0, 1, 0, 1, 1, 1, 1];
  const cues = lanes.map((lane, index) => reader.cueAt({ ...RUNNING, lane }, 200 * index).id);
  expect(cues).toEqual(["left", "left", "left", "left", "right", "right", "right", "right"]);
});

test("standing still is a move only in a game of keeping still", () => {
  expect(new CueReader(["run", "still"]).cueAt(AT_REST, 0).id).toBe("freeze");
  expect(new CueReader(["jump"]).cueAt(AT_REST, 0).id).toBe("watch");
});

test("in a game of poses a duck is a squat, held with the arms", () => {
  const reader = new CueReader(["arms", "duck"]);
  const posing = { ...AT_REST, arms: { left: "up", right: "side" } };
  expect(reader.cueAt(posing, 0).move).toBe("arms up side");
  reader.fire("duck", 100);
  expect(reader.cueAt(posing, 1500)).toEqual({ id: "pose", move: "squat up side" });
});
