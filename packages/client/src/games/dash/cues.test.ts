import { buildCourse, groundAt } from "@romp/shared/games/dash/course";
import type { DashRow } from "@romp/shared/games/dash/view";
import { expect, test } from "vitest";
import { CuePicker } from "./cues.ts";

const course = buildCourse(7, "normal");
const obstacleM = (index: number) => course.obstacles[index]?.atM ?? 0;
const gorgeM = course.gorges[0]?.fromM ?? 0;

function cueAt(cues: CuePicker, atM: number, more: Partial<Parameters<CuePicker["cueFor"]>[0]> = {}, dtMs = 16) {
  const racer = { atM, ground: groundAt(course, atM), lane: 0, speedMps: 7, hasFinished: false };
  return cues.cueFor({ ...racer, move: "run", row: { fuel: 1 } as DashRow, ...more }, dtMs);
}

test("a hurdle is announced well ahead, but Jump is said only when a jump would clear it", () => {
  const cues = new CuePicker(course, []);
  expect([20, 12, 4].map((shortM) => cueAt(cues, obstacleM(0) - shortM))).toEqual([null, "jump_soon", "jump"]);
});

test("a move that was done cleanly is cued no more, until it goes wrong", () => {
  const cues = new CuePicker(course, []);
  cues.record("bar", true);
  expect(cueAt(cues, obstacleM(1) - 3)).toBeNull();
  cues.record("bar", false);
  expect(cueAt(cues, obstacleM(1) - 3)).toBe("duck");
});

test("a wall is cued only for someone in its way", () => {
  const cues = new CuePicker(course, []);
  expect([0, 1].map((lane) => cueAt(cues, obstacleM(2) - 10, { lane }))).toEqual(["dodge", null]);
});

test("a gorge is announced 30 m ahead, and whoever stands at its edge learns that they may run", () => {
  const cues = new CuePicker(course, []);
  expect(cueAt(cues, gorgeM - 30)).toBe("get_down");
  expect(cueAt(cues, gorgeM + 1)).toBe("fly");
  expect(cueAt(cues, gorgeM + 1, { move: "fly" })).toBeNull();
  expect(cueAt(cues, gorgeM + 1, { move: "idle" }, 2000)).toBe("cross");
});

test("nobody is told to do what their assists do for them", () => {
  const cues = new CuePicker(course, ["auto_run", "no_jump", "no_plank"]);
  expect(cueAt(new CuePicker(course, []), 0, { move: "idle" })).toBe("run");
  expect(cueAt(cues, 0, { move: "idle" })).toBeNull();
  expect([obstacleM(0) - 3, gorgeM - 10].map((atM) => cueAt(cues, atM))).toEqual([null, null]);
});
