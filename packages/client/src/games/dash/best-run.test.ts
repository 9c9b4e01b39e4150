import { buildCourse } from "@romp/shared/games/dash/course";
import { SPLITS } from "@romp/shared/games/dash/ghost";
import { expect, test } from "vitest";
import { BestRun } from "./best-run.ts";

test("a ghost clears every obstacle of a course that it was not run on", () => {
  const course = buildCourse(9, "hard");
  const splits = Array.from({ length: SPLITS }, (_, index) => 550 * (index + 1));
  const best = new BestRun("zip", splits, course);
  const met = [];
  for (let timeMs = 0; timeMs < splits.at(-1) + 100; timeMs += 20) {
    best.update(timeMs, timeMs, 20);
    const { atM, move, lane } = best.racer;
    const next = course.obstacles[met.length];
    if (next && atM >= next.atM) met.push(next.kind === "wall" ? !next.lanes.includes(lane) : move);
  }
  expect(met).toEqual(course.obstacles.map(({ kind }) => ({ wall: true, hurdle: "jump", bar: "duck" })[kind]));
  expect(best.racer.hasFinished).toBe(true);
});
