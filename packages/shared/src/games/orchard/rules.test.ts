import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import { waspX } from "./crop.ts";
import orchard from "./rules.ts";

const heard = (game, type) => game.told.filter(({ event }) => event.type === type).map(({ event }) => event.playerId);

/** Two players who have walked up to each other. */
function faceToFace() {
  const game = new Rehearsal(orchard, { players: ["idle", "idle"] }).run(34);
  const side = Math.sign(game.rows[1].x - game.rows[0].x);
  game.act(0, { aim: { x: side, y: 0 } }).act(1, { aim: { x: -side, y: 0 } });
  while (Math.abs(game.rows[1].x - game.rows[0].x) > 170) game.run(34);
  return game.act(0, {}).act(1, {}).run(300);
}

test("a shove sends the neighbour flying, and leaves the shover where they stood", () => {
  const game = faceToFace();
  const before = game.rows.map(({ x }) => x);
  game.act(1, { duck: true }).run(700);
  expect(game.rows.map(({ x }, seat) => Math.abs(x - before[seat]) > 150)).toEqual([true, false]);
});

test("two who shove at once fly equally far", () => {
  const game = faceToFace().act(0, { duck: true }).act(1, { duck: true }).run(700);
  expect(heard(game, "shoved")).toHaveLength(2);
  expect(game.rows[0].x + game.rows[1].x).toBeCloseTo(1280, 0);
});

test.each([
  [300, 2],
  [450, 1],
])("shoving back %i ms after a shove leaves %i flying", (lateMs, flying) => {
  const game = faceToFace().act(0, { duck: true }).run(lateMs).act(1, { duck: true }).run(700);
  expect(heard(game, "shoved")).toHaveLength(flying);
});

test.each([
  [-600, 0],
  [150, 0],
  [500, 1],
])("a jump %i ms from the moment that a wasp passes means %i stings", (lateMs, stings) => {
  const game = new Rehearsal(orchard, { players: ["idle"] }).run(10_000);
  const [wasp] = game.view().shown.wasps;
  while (wasp.heading * (game.rows[0].x - waspX(wasp, game.timeMs - lateMs)) > 0) game.run(34);
  expect(heard(game.act(0, { jump: true }).run(2000), "stung")).toHaveLength(stings);
});

test("someone who never moves dozes, and catches nothing", () => {
  expect(heard(new Rehearsal(orchard, { players: ["idle"] }).run(), "caught")).toEqual([]);
});
