import { expect, test } from "vitest";
import { lineUp } from "./line-up.ts";

test.each([1, 8, 11, 25, 40])("%i heroes keep within the height that they are given", (seats) => {
  const spots = Array.from({ length: seats }, (_, seat) => lineUp(seat, seats, { y: 640, height: 190 }));
  expect(Math.min(...spots.map(({ y, size }) => y - size))).toBeGreaterThan(449);
  expect(spots[0].size).toBeGreaterThan(60);
});
