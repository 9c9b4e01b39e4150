import { expect, test } from "vitest";
import { words } from "./words.ts";

test("places are ordinals", () => {
  expect([1, 2, 3, 4, 8].map((place) => words.place({ place }))).toEqual(["1st", "2nd", "3rd", "4th", "8th"]);
});

test("a photo finish's margin is told in hundredths", () => {
  expect([0.1, 0.1234].map((seconds) => words.wonBy({ name: "Bo", seconds }))).toEqual([
    "Bo by 0.10 s",
    "Bo by 0.12 s",
  ]);
});
