import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "./commands.ts";
import { centreOf, distanceM, GRID_M, isInsideRadius, RADIUS_M, tileAt } from "./grid.ts";
import { move, Scenario, spotWestOf } from "./island.fixture.ts";
import { island } from "./island.ts";
import { isWalkable } from "./land.ts";
import { MAX_QUEUED_MOVES } from "./move-queue.ts";
import { GAITS, stepFrom } from "./movement.ts";

const { land } = new Scenario().world;
const MIDDLE = { x: 0, y: 0 };

function after(steps, from, intent, on = land) {
  return steps === 0 ? from : after(steps - 1, stepFrom(on, from, intent), intent, on);
}

describe("a step", () => {
  test.each([
    ["idle", 0],
    ["walk", 2],
    ["run", 4],
  ] as const)("fifteen of them at %s cover %i m, straight or diagonal", (gait, metres) => {
    expect(distanceM(MIDDLE, after(15, MIDDLE, { x: 1, y: 0, gait }))).toBeCloseTo(metres, 1);
    expect(distanceM(MIDDLE, after(15, MIDDLE, { x: -1, y: 1, gait }))).toBeCloseTo(metres, 1);
  });

  test("is the same length for a vector of any size", async () => {
    const axis = fc.double({ noNaN: true, noDefaultInfinity: true });
    const property = fc.property(axis, axis, (x, y) => {
      fc.pre(x !== 0 || y !== 0);
      const lengthM = distanceM(MIDDLE, stepFrom(land, MIDDLE, { x, y, gait: "run" }));
      expect(Math.abs(lengthM - 4 / 15)).toBeLessThan(GRID_M);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each(["water", "rock", "tree"] as const)("stops at %s", (terrain) => {
    const from = spotWestOf(land, terrain);
    const to = after(30, from, { x: 1, y: 0, gait: "run" });
    expect(to.x).toBeGreaterThan(from.x);
    expect(tileAt(to.x, to.y)).toBe(tileAt(from.x, from.y));
  });

  test("cannot slip between two rocks that touch at a corner", () => {
    const terrain = land.terrain.with(tileAt(1, 0), "rock").with(tileAt(0, 1), "rock");
    const to = after(30, { x: 0.5, y: 0.5 }, { x: 1, y: 1, gait: "run" }, { ...land, terrain });
    expect(tileAt(to.x, to.y)).toBe(tileAt(0, 0));
  });

  test("stays inside 60 m even when every tile that can take a bridge has one", () => {
    const built = new Map(land.terrain.flatMap((_, tile) => (isInsideRadius(tile) ? [[tile, "bridge"] as const] : [])));
    for (let angle = 0; angle < 6.3; angle += 0.1) {
      const to = after(300, MIDDLE, { x: Math.cos(angle), y: Math.sin(angle), gait: "run" }, { ...land, built });
      expect(distanceM(MIDDLE, to)).toBeGreaterThan(RADIUS_M - 2);
      expect(distanceM(MIDDLE, to)).toBeLessThanOrEqual(RADIUS_M);
    }
  });

  test("never ends on blocked ground, however the player wanders", async () => {
    const axis = fc.double({ min: -1, max: 1, noNaN: true });
    const leg = fc.record({ x: axis, y: axis, gait: fc.constantFrom(...GAITS) });
    const property = fc.property(fc.array(leg, { minLength: 10 }), (legs) => {
      let at = centreOf(tileAt(0, 0));
      return legs
        .flatMap((intent) => Array(90).fill(intent))
        .every((intent) => {
          at = stepFrom(land, at, intent);
          return isWalkable(land, tileAt(at.x, at.y));
        });
    });
    await fc.assert(property, { seed: 2 });
  });
});

describe("the server", () => {
  const rowOf = (game) => island.rows(game.world)[0];

  test("moves a player by the step function that clients predict with", () => {
    const game = new Scenario();
    game.join("ann", MIDDLE);
    game.tick({ ann: [move(1, 0.3, -0.8)] });
    expect(rowOf(game)).toEqual({
      playerId: "ann",
      ack: 1,
      ...stepFrom(land, MIDDLE, { x: 0.3, y: -0.8, gait: "run" }),
    });
  });

  test("drops a move whose sequence number is stale or repeated", () => {
    const game = new Scenario();
    game.join("ann", MIDDLE);
    game.tick({ ann: [move(5, 1, 0)] });
    const moved = rowOf(game);
    game.tick({ ann: [move(5, 1, 0), move(4, 0, 1)] });
    game.wait(500);
    expect(rowOf(game)).toEqual(moved);
  });

  test("lets a new connection count from the start again", () => {
    const game = new Scenario();
    game.join("ann", MIDDLE);
    game.tick({ ann: [move(500, 0, 0, "idle")] });
    island.reconnect(game.world, "ann");
    game.tick({ ann: [move(1, 1, 0)] });
    expect(rowOf(game)).toMatchObject({ ack: 1, x: 0.266 });
  });

  test("acknowledges a move that was blocked", () => {
    const game = new Scenario();
    const shore = spotWestOf(land, "water");
    game.join("ann", { x: shore.x + 0.4, y: shore.y });
    game.tick({ ann: [move(9, 1, 0)] });
    expect(rowOf(game)).toMatchObject({ ack: 9, x: shore.x + 0.4 });
  });

  test("keeps a bounded queue under a flood, and still acknowledges the last move", () => {
    const game = new Scenario();
    const ann = game.join("ann", MIDDLE);
    game.tick({ ann: Array.from({ length: 1000 }, (_, index) => move(index + 1, 1, 0)) });
    expect(ann.moves.waiting.length).toBeLessThanOrEqual(MAX_QUEUED_MOVES);
    game.wait(2000);
    expect(rowOf(game).ack).toBe(1000);
    expect(ann.x).toBeLessThan(1);
  });

  test("loses none of a second's moves that a stall delivers at once", () => {
    const game = new Scenario();
    const ann = game.join("ann", MIDDLE);
    game.wait(1000);
    game.tick({ ann: Array.from({ length: MAX_QUEUED_MOVES }, (_, index) => move(index + 1, 1, 0)) });
    game.wait(1000);
    expect(ann).toMatchObject(after(MAX_QUEUED_MOVES, MIDDLE, { x: 1, y: 0, gait: "run" }));
  });

  test.each([
    { seq: 1, x: Number.NaN, y: 0, gait: "run" },
    { seq: 1, x: Number.POSITIVE_INFINITY, y: 0, gait: "run" },
    { seq: 1, x: 50, y: 0, gait: "run" },
    { seq: 1, x: 1, y: 0, gait: "fly" },
    { seq: 1.5, x: 1, y: 0, gait: "run" },
    { seq: 1, x: 1, y: 0, gait: "run", position: [30, 30] },
  ])("refuses the move %o", (data) => {
    expect(COMMANDS["phone:move"].safeParse(data).success).toBe(false);
  });
});
