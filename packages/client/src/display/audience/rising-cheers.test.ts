import { expect, test } from "vitest";
import { sampleOf } from "./rising-cheers.ts";

test("each of a few cheers is shown, and of thousands a handful in proportion", () => {
  expect(sampleOf({}, 0.5)).toEqual([]);
  expect(sampleOf({ fire: 1 }, 0.99)).toEqual(["fire"]);
  expect(sampleOf({ love: 1, laugh: 1 }, 0)).toEqual(["love", "laugh"]);
  expect(sampleOf({ love: 2000, star: 1000 }, 0.5)).toEqual(["love", "love", "love", "love", "star", "star"]);
});
