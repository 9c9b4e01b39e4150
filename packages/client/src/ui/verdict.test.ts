import { expect, test } from "vitest";
import { readable } from "../../test/sample-lobby.ts";
import { earnedText, ownHeadline, winnerHeadline } from "./verdict.ts";

const standings = (...places: number[]) => places.map((place, index) => ({ name: `P${index}`, place }));

test.each([
  ["P0 wins!", [1, 2]],
  ["Well played, P0!", [1]],
  ["It’s a tie!", [1, 1]],
  ["P0 and P1 win!", [1, 1, 3, 3]],
  ["3 players win!", [1, 1, 1, 4]],
  ["Game over", []],
])("the headline fits any game's standings: %s", (expected, places) => {
  expect(readable(winnerHeadline(standings(...places)))).toBe(expected);
});

test.each([
  ["You win!", [1, 1, 2]],
  ["It’s a tie!", [1, 1]],
  ["You came 2nd", [2]],
])("a player is told: %s", (expected, places) => {
  const all = standings(...places);
  expect(ownHeadline(all, all[0])).toBe(expected);
});

test("a player who earned nothing by doing nothing is told why", () => {
  const earned = [{ points: 1 }, { points: 0 }, { points: 0, didNothing: true }].map(earnedText);
  expect(earned).toEqual(["+1 point", "+0 points", "No moves, no points"]);
});
