import { expect, test } from "vitest";
import { lastDays } from "./weeks.ts";

test("the last days end on the profile's own today, across a change of the clocks, and leave out the rest", () => {
  const day = (day, way, activeMs) => ({ day, way, activeMs, games: 1 });
  const days = [
    day("2027-03-26", "body", 9),
    day("2027-03-27", "body", 1),
    day("2027-03-29", "body", 2),
    day("2027-03-29", "thumb", 3),
    day("2027-03-30", "body", 9),
  ];
  expect(lastDays({ today: "2027-03-29", days }, 3)).toEqual([
    { dateMs: Date.UTC(2027, 2, 27), body: 1, thumb: 0 },
    { dateMs: Date.UTC(2027, 2, 28), body: 0, thumb: 0 },
    { dateMs: Date.UTC(2027, 2, 29), body: 2, thumb: 3 },
  ]);
});
