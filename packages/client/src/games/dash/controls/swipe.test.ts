import { expect, test } from "vitest";
import { swipeOf } from "./swipe.ts";

test("a drumming thumb's roll is not a swipe", () => {
  expect(swipeOf(20, -20)).toBeNull();
});

test("a slanting swipe goes the way it leans", () => {
  const swipes = [swipeOf(-45, 30), swipeOf(45, -30), swipeOf(30, -45), swipeOf(-30, 45)];
  expect(swipes).toEqual(["left", "right", "up", "down"]);
});
