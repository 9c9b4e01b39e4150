import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import { collide } from "./physics.ts";
import iceFloe from "./rules.ts";

const heard = (game, type) => game.told.map(({ event }) => event).filter((event) => event.type === type);
const ring = (x, y, velocity, isBarging = false) => ({ x, y, velocity, isBarging });

test("a pile-up comes out the same in either order, and keeps its momentum", () => {
  const pile = () => [ring(0, 0, { x: 300, y: 0 }), ring(70, 10, { x: -50, y: 0 }), ring(30, 60, { x: 0, y: -200 })];
  const [forwards, backwards] = [pile(), pile()];
  collide(forwards, 45);
  collide(backwards.toReversed(), 45);
  expect(forwards).not.toEqual(pile());
  const figures = (rings) => rings.flatMap(({ x, y, velocity }) => [x, y, velocity.x, velocity.y]);
  expect(figures(backwards)).toEqual(figures(forwards).map((figure) => expect.closeTo(figure)));
  expect(forwards.reduce((sum, { velocity }) => sum + velocity.x, 0)).toBeCloseTo(250);
  expect(forwards.reduce((sum, { velocity }) => sum + velocity.y, 0)).toBeCloseTo(-200);
});

test("a barge with no aim finds the rival, and their fall scores for the barger", () => {
  const game = new Rehearsal(iceFloe, { players: ["idle", "idle"] });
  game.act(0, { jump: true }).run(1600).act(0, { jump: true }).run(2000);
  expect(heard(game, "fell")).toMatchObject([{ playerId: "player 2" }]);
  expect(heard(game, "dunked")).toMatchObject([{ playerId: "player 1", points: 3 }]);
});

test("whoever slides off alone gives nobody points, and is back within three seconds", () => {
  const game = new Rehearsal(iceFloe, { players: ["idle", "idle"] });
  const [{ x, y }] = game.run(34).rows;
  game.act(0, { aim: { x: x / 290, y: y / 290 } });
  while (game.view(0).shown.isOnIce) game.run(34);
  expect(game.act(0, {}).run(2500).view(0).shown.isOnIce).toBe(true);
  expect(heard(game, "dunked")).toEqual([]);
});
