import { expect, test } from "vitest";
import { podiumSteps } from "./podium-layout.ts";

const standings = (...places: number[]) =>
  places.map((place, index) => ({
    playerId: `p${index}`,
    name: `P${index}`,
    heroId: "zip" as const,
    place,
    points: 0,
  }));

test("the winner stands highest, between second and third", () => {
  const steps = podiumSteps(standings(1, 2, 3, 4));
  expect(steps.map(({ standing }) => standing.place)).toEqual([2, 1, 3]);
  expect(steps.toSorted((a, b) => a.topY - b.topY).map(({ standing }) => standing.place)).toEqual([1, 2, 3]);
});

test("players who share a place stand equally high", () => {
  const [left, middle] = podiumSteps(standings(1, 1, 3));
  expect(left.topY).toBe(middle.topY);
});
