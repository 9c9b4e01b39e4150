import { expect, test } from "vitest";
import { buildCourse, COURSE_M, DIFFICULTIES, groundAt } from "./course.ts";

const courses = DIFFICULTIES.flatMap((level) => Array.from({ length: 100 }, (_, seed) => buildCourse(seed, level)));

test("a seed always gives the same course, and another seed a different one", () => {
  expect(buildCourse(1, "normal")).toEqual(buildCourse(1, "normal"));
  expect(buildCourse(1, "normal")).not.toEqual(buildCourse(2, "normal"));
});

test("harder courses have more obstacles", () => {
  const count = (level: (typeof DIFFICULTIES)[number]) => buildCourse(1, level).obstacles.length;
  expect(count("easy")).toBeLessThan(count("normal"));
  expect(count("normal")).toBeLessThan(count("hard"));
});

test("every course opens with one obstacle of each kind", () => {
  const openings = courses.map(({ obstacles }) => obstacles.slice(0, 3).map(({ kind }) => kind));
  expect(new Set(openings.map(String))).toEqual(new Set(["hurdle,bar,wall"]));
});

test("no wall closes the track, and nothing stands within 10 m of a walkway, a gorge or the line", () => {
  const misplaced = courses.flatMap((course) =>
    course.obstacles.filter(
      ({ kind, lanes, atM }) =>
        (kind === "wall" && lanes.length > 2) ||
        atM > COURSE_M - 10 ||
        [-10, 0, 10].some((offsetM) => groundAt(course, atM + offsetM) !== "track"),
    ),
  );
  expect(misplaced).toEqual([]);
});

test("coins come in running order, and never lead into a wall", () => {
  const misplaced = courses.flatMap(({ coins, obstacles }) =>
    coins.filter((coin, index) => {
      const next = obstacles.find(({ atM }) => atM > coin.atM);
      return coin.atM <= (coins[index - 1]?.atM ?? 0) || (next?.kind === "wall" && next.lanes.includes(coin.lane));
    }),
  );
  expect(misplaced).toEqual([]);
});
