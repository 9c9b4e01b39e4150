import { expect, test } from "vitest";
import { spreadMarkers } from "./progress-bar.ts";

test("a pack trails out behind its leader, and a straggler stays where they are", () => {
  expect(spreadMarkers([300, 299, 298, 100], 10)).toEqual([300, 290, 280, 100]);
});

test("at the start, nobody is pushed off the bar", () => {
  expect(spreadMarkers([1, 0, 0], 10)).toEqual([20, 10, 0]);
});
