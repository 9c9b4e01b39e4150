import { centreOf } from "@romp/shared/games/island/grid";
import { island } from "@romp/shared/games/island/island";
import { Scenario } from "@romp/shared/games/island/island.fixture";
import { expect, test } from "vitest";
import { IslandCopy } from "./island-copy.ts";

const { world } = new Scenario();
const [tile] = world.beds.spots;

test("a shell vanishes as it is reached, and returns if the server never agrees", () => {
  const copy = new IslandCopy(island.scene(world, null));
  expect(copy.guessPickUps(centreOf(tile), 0)).toEqual([tile]);
  expect(copy.guessPickUps(centreOf(tile), 16)).toEqual([]);
  expect([copy.hasShell(tile, 1000), copy.hasShell(tile, 5000)]).toEqual([false, true]);
});

test("a shell that the server says has gone stays away until it says otherwise", () => {
  const copy = new IslandCopy({ ...island.scene(world, null), shellsGone: [tile] });
  expect(copy.hasShell(tile, 1e9)).toBe(false);
  copy.apply({ type: "shells", gone: [], back: [tile] });
  expect(copy.hasShell(tile, 1e9)).toBe(true);
});
