import { expect, test } from "vitest";
import { movement } from "./movement.ts";

const moves = (...players) =>
  movement(players.map(([name, points, gained]) => ({ name, points, gained }))).map(
    ([{ name }, from, to]) => `${name} row ${from.row}>${to.row} place ${from.place}>${to.place}`,
  );

test("whoever overtakes moves up from where they stood, and equal points share a place", () => {
  expect(moves(["Ada", 5, 1], ["Bo", 7, 4], ["Cy", 5, 3], ["Di", 0, null])).toEqual([
    "Bo row 1>0 place 2>1",
    "Ada row 0>1 place 1>2",
    "Cy row 2>2 place 3>2",
    "Di row 3>3 place 4>4",
  ]);
});

test("after the first round nobody changes rows", () => {
  expect(moves(["Ada", 1, 1], ["Bo", 2, 2])).toEqual(["Bo row 0>0 place 1>1", "Ada row 1>1 place 1>2"]);
});
