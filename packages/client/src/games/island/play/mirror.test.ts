import { centreOf } from "@romp/shared/games/island/grid";
import { island } from "@romp/shared/games/island/island";
import { Scenario } from "@romp/shared/games/island/island.fixture";
import { expect, test } from "vitest";
import { Mirror } from "./mirror.ts";

const { world } = new Scenario();
const [tile] = world.beds.spots;

test("a shell vanishes as it is reached, and returns if the server never agrees", () => {
  const mirror = new Mirror(island.scene(world, null));
  expect(mirror.guessPickUps(centreOf(tile), 0)).toEqual([tile]);
  expect(mirror.guessPickUps(centreOf(tile), 16)).toEqual([]);
  expect([mirror.hasShell(tile, 1000), mirror.hasShell(tile, 5000)]).toEqual([false, true]);
});

test("a shell that the server says has gone stays away until it says otherwise", () => {
  const mirror = new Mirror({ ...island.scene(world, null), shellsGone: [tile] });
  expect(mirror.hasShell(tile, 1e9)).toBe(false);
  mirror.apply({ type: "shells", gone: [], back: [tile] });
  expect(mirror.hasShell(tile, 1e9)).toBe(true);
});
