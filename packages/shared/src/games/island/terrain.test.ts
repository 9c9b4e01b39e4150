import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { centreOf, isInsideRadius, tileAt } from "./grid.ts";
import { Scenario } from "./island.fixture.ts";
import { isWalkable, tilesLeadingHome } from "./land.ts";
import { growTerrain } from "./terrain.ts";

const SEEDS = [0, 1, 2, 7, 99, 31337, 123456789, 2 ** 31 - 1, 2 ** 32 - 1];

test("a seed gives the island that it always gave, since saved worlds stand on it", () => {
  const digest = createHash("sha256").update(growTerrain(7).join()).digest("hex");
  expect(digest.slice(0, 16)).toMatchInlineSnapshot(`"4f1f07318bcdbc53"`);
});

test("different seeds give different islands", () => {
  expect(new Set(SEEDS.map((seed) => growTerrain(seed).join())).size).toBe(SEEDS.length);
});

test.each(SEEDS)("island %i has every kind of ground, most of it within walking distance", (seed) => {
  const { land } = new Scenario(seed).world;
  expect(new Set(land.terrain)).toEqual(new Set(["water", "sand", "grass", "rock", "tree"]));
  const open = land.terrain.filter((_, tile) => isWalkable(land, tile));
  expect(tilesLeadingHome(land).size).toBeGreaterThan(0.5 * open.length);
});

test.each(SEEDS)("island %i has only water at and beyond 60 m", (seed) => {
  expect(new Set(growTerrain(seed).filter((_, tile) => !isInsideRadius(tile)))).toEqual(new Set(["water"]));
});

test.each(SEEDS)("on island %i, each of 50 newcomers has 15 m of open ground all round", (seed) => {
  const game = new Scenario(seed);
  const { land } = game.world;
  const blocked = land.terrain.flatMap((_, tile) => (isWalkable(land, tile) ? [] : centreOf(tile)));
  for (let index = 0; index < 50; index++) {
    const { x, y } = game.join(`p${index}`);
    const toNearestEdgeM = (tile) =>
      Math.hypot(Math.max(0, Math.abs(tile.x - x) - 0.5), Math.max(0, Math.abs(tile.y - y) - 0.5));
    expect(Math.min(...blocked.map(toNearestEdgeM))).toBeGreaterThanOrEqual(15);
    expect(isWalkable(land, tileAt(x, y))).toBe(true);
  }
});
