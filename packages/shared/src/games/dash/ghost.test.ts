import { expect, test } from "vitest";
import { NO_INPUT } from "../../kit/index.ts";
import { COURSE_M } from "./course.ts";
import { dash } from "./dash.ts";
import { ghostDistanceM, SPLITS } from "./ghost.ts";
import { TICK_MS } from "./simulation.ts";

const setUp = (seed, difficulty, day) => dash.setup({ seed, options: { difficulty }, saved: null, day });
const join = (race, playerId, ghost) =>
  dash.join(race, { playerId, heroId: "zip", assists: [], characterId: null, ownsWorld: false, ghost });

test("the course of the day depends on the day alone", () => {
  const today = setUp(1, "daily", "2027-01-31");
  expect(setUp(2, "daily", "2027-01-31").course).toEqual(today.course);
  expect(setUp(1, "daily", "2027-02-01").course).not.toEqual(today.course);
  expect(setUp(1, "normal", "2027-01-31").course).not.toEqual(setUp(2, "normal", "2027-01-31").course);
  // A page that has never heard of it builds the same course from the scene.
  const { seed, difficulty } = dash.scene(today, null);
  expect(setUp(seed, difficulty).course).toEqual(today.course);
});

test("a ghost retraces its run, stumbles and all, and crosses the line at the same time", () => {
  const race = setUp(5, "hard");
  join(race, "ann", []);
  const tick = { dtMs: TICK_MS, inputOf: () => ({ ...NO_INPUT, running: true, intensity: 0.9 }), emit() {} };
  const trail = [];
  while (!dash.match.isOver(race)) {
    dash.step(race, tick);
    trail.push([race.timeMs, race.runners[0].distanceM]);
  }
  const { value, ghost } = dash.match.bests.markOf(race, "ann");
  expect(race.runners[0].stumbles).toBeGreaterThan(5);
  expect(ghost).toHaveLength(SPLITS);
  expect(Math.abs(ghost.at(-1) - value)).toBeLessThanOrEqual(5);
  expect(Math.max(...trail.map(([atMs, distanceM]) => Math.abs(ghostDistanceM(ghost, atMs) - distanceM)))).toBeLessThan(
    2,
  );
  expect(ghostDistanceM(ghost, value + 10)).toBe(COURSE_M);
});

test("only a display is sent ghosts, and only whole ones", () => {
  const race = setUp(5, "normal");
  const splits = Array.from({ length: SPLITS }, (_, index) => 500 * (index + 1));
  join(race, "ann", splits);
  join(race, "bo", []);
  join(race, "cy");
  expect(dash.scene(race, null).ghosts).toEqual([{ playerId: "ann", splits }]);
  expect(dash.scene(race, "bo").ghosts).toBeUndefined();
  expect(race.runners[2].timing).toBeNull();
});
