import { AT_REST } from "@romp/shared/input/input-state";
import { expect, test } from "vitest";
import { lessonsOf, lessonsShownBy } from "./lessons.ts";

test("a first-release game that lists step is taught the lane", () => {
  expect(lessonsOf({ moves: ["run", "step"] })).toEqual(["run", "lane"]);
});

test("freezing is shown by stopping, not by never having moved", () => {
  const moving = { ...AT_REST, motion: 1 };
  expect(lessonsShownBy(AT_REST, undefined)).toEqual([]);
  expect(lessonsShownBy(moving, AT_REST)).toEqual([]);
  expect(lessonsShownBy(AT_REST, moving)).toEqual(["still"]);
});
