import * as fc from "fast-check";
import { expect, test } from "vitest";
import { COST_SHELLS } from "./building.ts";
import { centreOf, isInsideRadius, tileAt } from "./grid.ts";
import { move, Scenario, spotWestOf } from "./island.fixture.ts";
import { PIECES, tilesLeadingHome } from "./land.ts";

const LAWN = { x: 8.5, y: 8.5 };
const east = ({ x, y }, metres) => ({ x: x + metres, y });
const build = (piece, { x, y }) => ({ type: "phone:build", data: { piece, x, y } }) as const;
const remove = ({ x, y }) => ({ type: "phone:remove", data: { x, y } }) as const;
const guestBuilding = (allowed) => ({ type: "set_guest_building", data: { allowed } }) as const;

test.each(["path", "flowers", "lantern"] as const)("building %s costs its price, and everyone is told", (piece) => {
  const game = new Scenario();
  const ann = game.join("ann", { ...LAWN, shells: 5 });
  game.tick({ ann: [build(piece, east(LAWN, 1))] });
  const tile = tileAt(9.5, 8.5);
  expect(game.world.land.built.get(tile)).toBe(piece);
  expect(ann.shells).toBe(5 - COST_SHELLS[piece]);
  expect(game.told).toEqual([
    { event: { type: "built", tile, piece }, audience: "everyone" },
    { event: { type: "purse", playerId: "ann", shells: ann.shells }, audience: "player" },
  ]);
});

test("a player reaches 3 m and no further", () => {
  const game = new Scenario();
  game.join("ann", LAWN);
  expect(game.attempt("ann", build("path", east(LAWN, 4)))).toBe("too_far");
  expect(game.attempt("ann", remove({ x: 0, y: 0 }))).toBe("too_far");
  expect(game.attempt("ann", build("path", east(LAWN, 3)))).toBe("built");
});

test("a refusal costs nothing, changes nothing, and is told only to its player", () => {
  const game = new Scenario();
  const ann = game.join("ann", { ...LAWN, shells: 2, toldShells: 2 });
  const before = new Map(game.world.land.built);
  expect(game.attempt("ann", build("lantern", LAWN))).toBe("too_few_shells");
  expect([ann.shells, game.world.land.built]).toEqual([2, before]);
  expect(game.told.map(({ audience }) => audience)).toEqual(["player"]);
});

test.each([
  ["water", "path", "needs_ground"],
  ["rock", "flowers", "needs_ground"],
  ["tree", "lantern", "needs_ground"],
  ["grass", "bridge", "needs_water"],
  ["rock", "bridge", "needs_water"],
] as const)("%s does not take %s", (terrain, piece, reason) => {
  const game = new Scenario();
  const spot = spotWestOf(game.world.land, terrain);
  game.world.land.built.clear();
  game.join("ann", spot);
  expect(game.attempt("ann", build(piece, east(spot, 1)))).toBe(reason);
});

test("of two players who build on one tile at once, only the first pays", () => {
  const game = new Scenario();
  const [ann, bob] = [game.join("ann", LAWN), game.join("bob", LAWN)];
  const events = game.tick({ ann: [build("lantern", LAWN)], bob: [build("path", LAWN)] });
  expect(events).toContainEqual(expect.objectContaining({ playerId: "bob", reason: "occupied" }));
  expect([ann.shells, bob.shells]).toEqual([7, 10]);
});

test("removing clears a tile, once", () => {
  const game = new Scenario();
  game.join("ann", { x: 0, y: 0 });
  expect(game.attempt("ann", remove({ x: 1, y: 1 }))).toBe("built");
  expect(game.attempt("ann", remove({ x: 1, y: 1 }))).toBe("nothing_there");
});

test("a bridge starts from the shore, and can be walked on", () => {
  const game = new Scenario();
  const shore = spotWestOf(game.world.land, "water", 12);
  const ann = game.join("ann", shore);
  expect(game.attempt("ann", build("bridge", east(shore, 3)))).toBe("needs_shore");
  expect(game.attempt("ann", build("bridge", east(shore, 1)))).toBe("built");
  for (let seq = 1; seq <= 30; seq++) game.tick({ ann: [move(seq, 1, 0)] });
  expect(tileAt(ann.x, ann.y)).toBe(tileAt(shore.x + 1, shore.y));
});

test("no bridge goes past the 60 m radius", () => {
  const game = new Scenario();
  const end = { x: 58.5, y: 0.5 };
  game.world.land.built.set(tileAt(end.x, end.y), "bridge");
  game.join("ann", end);
  expect(isInsideRadius(tileAt(end.x, end.y))).toBe(true);
  expect(game.attempt("ann", build("bridge", east(end, 1)))).toBe("open_sea");
  expect(game.attempt("ann", build("bridge", { x: 60, y: 0 }))).toBe("open_sea");
});

test("a bridge stays while someone stands on it or needs it to get back", () => {
  const game = new Scenario();
  const shore = spotWestOf(game.world.land, "water", 12);
  game.join("ann", shore);
  for (const metres of [1, 2, 3]) game.attempt("ann", build("bridge", east(shore, metres)));
  const bob = game.join("bob", east(shore, 3));
  expect(game.attempt("ann", remove(east(shore, 3)))).toBe("in_use");
  expect(game.attempt("ann", remove(east(shore, 2)))).toBe("would_strand");
  Object.assign(bob, shore);
  expect(game.attempt("ann", remove(east(shore, 2)))).toBe("built");
});

test("a ring of lanterns walls nobody in", () => {
  const game = new Scenario();
  game.join("ann", { ...LAWN, shells: 99 });
  const bob = game.join("bob", LAWN);
  for (const x of [7.5, 8.5, 9.5]) {
    for (const y of [7.5, 8.5, 9.5]) expect(game.attempt("ann", build("lantern", { x, y }))).toBe("built");
  }
  for (let seq = 1; seq <= 30; seq++) game.tick({ bob: [move(seq, -1, 0)] });
  expect(bob.x).toBeLessThan(6);
});

test("whatever players do at a shore, each of them keeps a way home", async () => {
  const near = fc.integer({ min: -1, max: 1 });
  const tool = fc.constantFrom("bridge", "bridge", "remove", "walk", "walk", ...PIECES);
  const deed = fc.record({ who: fc.constantFrom("ann", "bob"), tool, x: fc.integer({ min: -1, max: 2 }), y: near });
  const property = fc.property(fc.array(deed, { minLength: 60, maxLength: 80 }), (deeds) => {
    const game = new Scenario();
    const { land } = game.world;
    const shore = spotWestOf(land, "water", 12);
    const players = {
      ann: game.join("ann", { ...shore, shells: 999 }),
      bob: game.join("bob", { ...shore, shells: 999 }),
    };
    let seq = 0;
    for (const { who, tool, x, y } of deeds) {
      const target = centreOf(tileAt(players[who].x + x, players[who].y + y));
      if (tool === "walk") game.tick({ [who]: [1, 2, 3, 4].map(() => move(++seq, Math.sign(x), y)) });
      else game.attempt(who, tool === "remove" ? remove(target) : build(tool, target));
    }
    const home = tilesLeadingHome(land);
    return Object.values(players).every(({ x, y }) => home.has(tileAt(x, y)));
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

test("only the owner can turn guests' building off, and keeps their own", () => {
  const game = new Scenario();
  game.join("owner", { ...LAWN, ownsWorld: true });
  game.join("guest", LAWN);
  expect(game.attempt("guest", guestBuilding(false))).toBe("not_owner");
  expect(game.attempt("owner", guestBuilding(false))).toBe("guest_building");
  expect(game.attempt("guest", build("path", LAWN))).toBe("guests_may_not_build");
  expect(game.attempt("owner", build("path", LAWN))).toBe("built");
  expect(game.attempt("guest", remove(LAWN))).toBe("guests_may_not_build");
  game.attempt("owner", guestBuilding(true));
  expect(game.attempt("guest", remove(LAWN))).toBe("built");
});

test("one player's emotes reach everyone at most five times a second", () => {
  const game = new Scenario();
  game.join("ann");
  for (let tick = 0; tick < 300; tick++) game.tick({ ann: [{ type: "phone:emote", data: { emote: "wave" } }] });
  const heard = game.told.filter(({ audience }) => audience === "everyone");
  expect(heard[0]?.event).toEqual({ type: "emote", playerId: "ann", emote: "wave" });
  expect(heard.length).toBeGreaterThanOrEqual(50);
  expect(heard.length).toBeLessThanOrEqual(55);
});
