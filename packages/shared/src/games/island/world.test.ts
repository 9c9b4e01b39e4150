import { describe, expect, test } from "vitest";
import { between, pick, seeded } from "../../random.ts";
import { centreOf, distanceM, tileAt } from "./grid.ts";
import { move, Scenario, spotWestOf } from "./island.fixture.ts";
import { island } from "./island.ts";
import { PIECES } from "./land.ts";
import { SPAWN_RADIUS_M } from "./terrain.ts";

const stored = (game) => JSON.parse(JSON.stringify(island.save(game.world)));

/** Twenty seconds of three players wandering and building. */
function playAtRandom(seed) {
  const game = new Scenario(seed);
  const random = seeded(seed);
  const players = ["ann", "bob", "cy"].map((id) => ({ id, islander: game.join(id), angle: 0 }));
  for (let seq = 1; seq <= 600; seq++) {
    const commands = players.map((player) => {
      player.angle += between(random, -0.4, 0.4);
      const { x, y } = player.islander;
      const build = { type: "phone:build", data: { piece: pick(random, PIECES), x, y } };
      return [
        player.id,
        seq % 2 ? [move(seq, Math.cos(player.angle), Math.sin(player.angle))] : seq % 40 ? [] : [build],
      ];
    });
    game.tick(Object.fromEntries(commands));
  }
  return game;
}

describe("a shell", () => {
  function onShell() {
    const game = new Scenario();
    const [tile] = game.world.beds.spots;
    const [ann, bob] = [game.join("ann", centreOf(tile)), game.join("bob", centreOf(tile))];
    return { game, tile, ann, bob };
  }

  test("goes to one player only, and a latecomer is told that it has gone", () => {
    const { game, tile, ann, bob } = onShell();
    const events = game.tick({ ann: [move(1, 1, 0)], bob: [move(1, 1, 0)] });
    expect([ann.shells, bob.shells]).toEqual([11, 10]);
    expect(events).toContainEqual({ type: "shells", gone: [tile], back: [] });
    expect(island.scene(game.world, null).shellsGone).toEqual([tile]);
  });

  test("comes back after a minute, and can be gathered again", () => {
    const { game, tile, ann } = onShell();
    game.tick({ ann: [move(1, 1, 0)] });
    game.wait(59_000);
    game.tick({ ann: [move(2, -1, 0)] });
    expect(ann.shells).toBe(11);
    game.wait(1100);
    expect(game.told.at(-1)?.event).toEqual({ type: "shells", gone: [], back: [tile] });
    game.tick({ ann: [move(3, 1, 0)] });
    expect(ann.shells).toBe(12);
  });
});

describe("a save", () => {
  test("brings back what was built, the owner's choice, and each character's place and shells", () => {
    const game = playAtRandom(5);
    game.world.guestsMayBuild = false;
    const before = new Map(game.world.islanders);
    island.leave(game.world, "bob");
    const reopened = new Scenario(5, stored(game));
    expect(reopened.world.land.built).toEqual(game.world.land.built);
    expect(reopened.world.land.built).not.toEqual(new Scenario(5).world.land.built);
    expect(reopened.world.guestsMayBuild).toBe(false);
    for (const [characterId, { x, y, shells }] of before) {
      expect(reopened.join(`new seat of ${characterId}`, { characterId })).toMatchObject({ x, y, shells });
    }
  });

  test("keeps characters who did not come this time, and no visitor without one", () => {
    const game = new Scenario(5, stored(playAtRandom(5)));
    game.join("visitor", { characterId: null });
    expect(Object.keys(stored(game).characters)).toEqual(["ann", "bob", "cy"]);
  });

  test("does not change while nobody does anything", () => {
    const game = playAtRandom(5);
    const before = stored(game);
    game.wait(70_000);
    expect(stored(game)).toEqual(before);
  });

  test("puts someone whose bridge went while they were away back in the clearing", () => {
    const game = new Scenario();
    const shore = spotWestOf(game.world.land, "water");
    game.world.land.built.set(tileAt(shore.x + 1, shore.y), "bridge");
    game.join("ann", { x: shore.x + 1, y: shore.y, shells: 42 });
    island.leave(game.world, "ann");
    game.world.land.built.clear();
    const ann = game.join("ann");
    expect(distanceM(ann, { x: 0, y: 0 })).toBeLessThanOrEqual(SPAWN_RADIUS_M);
    expect(ann.shells).toBe(42);
  });

  test("that is damaged or too new is refused by name, not replaced", () => {
    const { data, characters } = stored(playAtRandom(5));
    expect(() => new Scenario(5, { data: { ...data, version: 2 }, characters })).toThrow(/newer Romp \(data.version/);
    expect(() => new Scenario(5, { data, characters: { ann: { x: 1, y: 1 } } })).toThrow(/characters.ann.shells/);
  });
});

test("the same seed and inputs replay a game exactly", () => {
  const [first, second] = [playAtRandom(9), playAtRandom(9)];
  expect(first.told.length).toBeGreaterThan(20);
  expect(second.told).toEqual(first.told);
  expect(island.rows(second.world)).toEqual(island.rows(first.world));
});

test("a scene tells a player their own place and purse, and a display nobody's", () => {
  const game = new Scenario();
  game.join("ann", { x: 3, y: 4, ownsWorld: true });
  expect(island.scene(game.world, "ann").own).toEqual({ x: 3, y: 4, ack: 0, shells: 10, ownsWorld: true });
  expect(island.scene(game.world, null).own).toBeNull();
});

test("only a move that goes nowhere counts as resting", () => {
  expect([move(1, 0, 0), move(1, 1, 0, "idle"), move(1, 1, 0)].map(island.isResting)).toEqual([true, true, false]);
});
