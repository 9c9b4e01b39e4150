import { expect, test } from "vitest";
import { PODIUM, podiumSteps } from "./podium-layout.ts";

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

test("no tie leaves anyone off the podium, or pushes it under the table", () => {
  expect(podiumSteps(standings(1, 2, 3, 3, 5))).toHaveLength(4);
  const steps = podiumSteps(standings(1, 1, 1, 1, 1, 1, 1, 1));
  expect(steps).toHaveLength(8);
  expect(steps.at(-1).x + steps.at(-1).width / 2).toBeLessThanOrEqual(PODIUM.x + PODIUM.width / 2);
});
