import { expect, test } from "vitest";
import { Rehearsal, seeded } from "../../kit/index.ts";
import shapeWall from "./rules.ts";
import { FIRST_SPINNER, isSame, mirrored, planWalls, STAR_LINE } from "./walls.ts";

/** Three idle players, as the first such wall sets off. */
function facing(isWanted) {
  const game = new Rehearsal(shapeWall, { players: ["idle", "idle", "idle"] });
  while (!isWanted(game.view().shown)) game.run(34);
  return { game, ...game.view().shown };
}
const points = (game) => game.rows.map((row) => row.points);

test("a pose by the star line earns 3, one 200 ms after the wall arrives earns 2, and none is a splash", () => {
  const { game, arms, travelMs } = facing(() => true);
  game.run(STAR_LINE * travelMs + 200).act(0, { arms });
  game.run((1 - STAR_LINE) * travelMs).act(1, { arms });
  expect(points(game.run(400))).toEqual([3, 2, 0]);
  expect(game.told.filter(({ event }) => event.type === "splashed")).toMatchObject([
    { event: { playerId: "player 3" } },
  ]);
});

test("a low hole needs one squat, at any time on its way", () => {
  const { game, arms, travelMs } = facing(({ isLow }) => isLow);
  game.act(0, { arms, duck: true }).act(1, { arms }).act(2, { arms });
  game.run(travelMs + 200).act(1, { arms, duck: true });
  expect(points(game.run(400))).toEqual([3, 3, 0]);
});

test("a spinning wall pays double, and not for the pose that it set off with", () => {
  const { game, arms, travelMs } = facing(({ spins }) => spins);
  game.act(0, { arms }).act(1, { arms: mirrored(arms) });
  expect(points(game.run(travelMs + 600))).toEqual([6, 0, 0]);
});

test("every wall asks for a change, no squat follows a squat, and every spin matters", () => {
  for (let seed = 1; seed <= 50; seed++) {
    const walls = planWalls(seeded(seed));
    const stale = walls
      .slice(1)
      .filter(({ arms, isLow }, at) => isSame(arms, walls[at].arms) || (isLow && walls[at].isLow));
    expect(stale).toEqual([]);
    expect(walls.slice(FIRST_SPINNER).filter(({ arms }) => isSame(arms, mirrored(arms)))).toEqual([]);
  }
});
