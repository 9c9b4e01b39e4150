import { COMMANDS } from "@romp/shared/games/island/commands";
import { distanceM, tileAt } from "@romp/shared/games/island/grid";
import { island } from "@romp/shared/games/island/island";
import { Scenario, spotWestOf, TICK_MS } from "@romp/shared/games/island/island.fixture";
import { MAX_QUEUED_MOVES } from "@romp/shared/games/island/move-queue";
import { between, seeded } from "@romp/shared/random";
import { PartyState } from "@romp/shared/sync/party-state";
import { frameWriter } from "@romp/shared/sync/write";
import { expect, test } from "vitest";
import { OwnPlayer } from "./own-player.ts";

const FRAME_MS = 1000 / 60;
const EAST = { x: 1, y: 0 };
const STILL = { x: 0, y: 0 };

/** One way of a TCP connection: late by a random amount, and never out of order. */
class Wire {
  stalledUntilMs = 0;
  losing = false;
  #inFlight = [];
  #delayMs;

  constructor(delayMs) {
    this.#delayMs = delayMs;
  }

  send(message, nowMs) {
    if (!this.losing) this.#inFlight.push({ message, dueMs: Math.max(nowMs + this.#delayMs(), this.stalledUntilMs) });
  }

  receive(nowMs) {
    const count = this.#inFlight.findIndex(({ dueMs }) => dueMs > nowMs);
    return this.#inFlight.splice(0, count < 0 ? this.#inFlight.length : count).map(({ message }) => message);
  }
}

/** The real rules and the real client, 150 ± 50 ms apart each way, on one simulated clock. */
function connect({ seed = 7, start = () => ({}) } = {}) {
  const random = seeded(seed);
  const [up, down] = [0, 1].map(() => new Wire(() => between(random, 100, 200)));
  const game = new Scenario(seed);
  const islander = game.join("ann", start(game.world.land));
  const scene = island.scene(game.world, "ann");
  const { frame } = new PartyState();
  const player = new OwnPlayer("ann", scene, scene.own, (type, data) =>
    up.send({ type, data: COMMANDS[type].parse(data) }, rig.nowMs),
  );
  let ticks = 0;

  const writeFrame = frameWriter(frame, island.sync.columns);
  function serve() {
    for (const event of game.tick({ ann: up.receive(rig.nowMs) })) down.send({ event }, rig.nowMs);
    if (++ticks % 2) return;
    // Positions pass through the 16-bit columns that carry them to a phone.
    const rows = island.rows(game.world);
    writeFrame({ timeMs: ticks, players: rows });
    const [x, y] = ["x", "y"].map((name) => frame.columns.get(name).values[0] * frame.columns.get(name).step);
    down.send({ rows: [{ ...rows[0], x, y }] }, rig.nowMs);
  }

  const rig = {
    game,
    islander,
    player,
    up,
    down,
    random,
    nowMs: 0,
    corrections: [],
    shown: () => player.predictor.shownAt(rig.nowMs),
    /** Returns where the avatar was drawn on each frame. */
    run(ms, frameMs = FRAME_MS) {
      return Array.from({ length: Math.round(ms / frameMs) }, () => {
        rig.nowMs += frameMs;
        while (ticks * TICK_MS <= rig.nowMs) serve();
        for (const { event, rows } of down.receive(rig.nowMs)) {
          if (event) player.hearEvent(event, rig.nowMs);
          else rig.corrections.push(player.hearFrame(rows, rig.nowMs));
        }
        player.advance(rig.nowMs);
        return rig.shown();
      });
    },
    hold(stick, ms, frameMs = FRAME_MS) {
      player.tilt(stick, rig.nowMs);
      return rig.run(ms, frameMs);
    },
  };
  return rig;
}

const stridesOf = (trail) => trail.slice(1).map((at, index) => distanceM(at, trail[index]));

test("a player's own avatar moves on the next frame, before the server has heard", () => {
  const rig = connect();
  const start = rig.shown();
  const [next] = rig.hold(EAST, FRAME_MS);
  expect(next.x - start.x).toBeCloseTo((4 * FRAME_MS) / 1000, 3);
  expect(rig.islander.x).toBe(start.x);
});

test("a run is drawn at an even pace, whatever the jitter", () => {
  const rig = connect();
  for (const strideM of stridesOf(rig.hold(EAST, 3000))) expect(strideM).toBeCloseTo((4 * FRAME_MS) / 1000, 3);
});

test.each([1, 2, 3, 4, 5])("a minute of honest play on island %i needs no correction", (seed) => {
  const rig = connect({ seed, start: (land) => ({ ...spotWestOf(land, "water"), shells: 50 }) });
  let coveredM = 0;
  while (rig.nowMs < 60_000) {
    const [angle, tilt] = [between(rig.random, 0, 7), Math.min(1, between(rig.random, 0, 2.5))];
    const trail = rig.hold({ x: tilt * Math.cos(angle), y: tilt * Math.sin(angle) }, between(rig.random, 30, 1500));
    coveredM += stridesOf(trail).reduce((sum, strideM) => sum + strideM, 0);
    rig.player.use(rig.player.whyNot("bridge") ? "flowers" : "bridge", rig.nowMs);
  }
  rig.hold(STILL, 1000);
  expect(coveredM).toBeGreaterThan(100);
  expect(rig.corrections.length).toBeGreaterThan(890);
  expect(Math.max(...rig.corrections)).toBe(0);
  expect(rig.islander).toMatchObject(rig.player.predictor.position);
  expect(rig.player.island.land.built).toEqual(rig.game.world.land.built);
  expect(rig.player.shells).toBe(rig.islander.shells);
});

test("laying a bridge with the stick held down needs no correction", () => {
  const rig = connect({ start: (land) => spotWestOf(land, "water", 12) });
  const startX = rig.islander.x;
  for (let planks = 0; planks < 4; planks++) {
    rig.hold(EAST, 700);
    rig.player.use("bridge", rig.nowMs);
  }
  rig.run(1500);
  expect(Math.floor(rig.islander.x)).toBe(Math.floor(startX) + 4);
  expect(Math.max(...rig.corrections)).toBe(0);
});

test("a phone that draws 6 frames a second runs as fast as any other", () => {
  const rig = connect({ start: () => ({ x: -10, y: 0 }) });
  rig.hold(EAST, 5000, 1000 / 6);
  rig.hold(STILL, 1000);
  expect(Math.abs(rig.islander.x - 10)).toBeLessThan(0.3);
  expect(Math.max(...rig.corrections)).toBe(0);
});

test("tapping the stick quickly is no faster than holding it", () => {
  const rig = connect({ start: () => ({ x: -10, y: 0 }) });
  for (let taps = 0; taps < 90; taps++) {
    rig.hold(EAST, FRAME_MS);
    rig.hold(STILL, FRAME_MS);
  }
  expect(rig.shown().x + 10).toBeLessThanOrEqual(12.1);
});

test("in a long stall the avatar waits for the server rather than be pulled back", () => {
  const rig = connect({ start: () => ({ x: -15, y: 0 }) });
  rig.up.stalledUntilMs = 3000;
  expect(rig.hold(EAST, 2900).at(-1).x).toBeCloseTo(-15 + (MAX_QUEUED_MOVES * 4) / 15, 1);
  expect(rig.run(3000).at(-1).x).toBeGreaterThan(-2);
  expect(Math.max(...rig.corrections)).toBe(0);
});

test("after moves are lost, the avatar glides to where the server has it and walks on", () => {
  const rig = connect({ start: () => ({ x: 0, y: 0 }) });
  rig.up.losing = true;
  rig.hold(EAST, 250);
  rig.up.losing = false;
  const trail = rig.hold(STILL, 3000);
  expect(Math.max(...rig.corrections)).toBeCloseTo(0.8, 1);
  expect(Math.max(...stridesOf(trail))).toBeLessThan(0.15);
  expect(distanceM(rig.shown(), rig.islander)).toBeLessThan(0.001);
  expect(rig.hold(EAST, 1000).at(-1).x).toBeGreaterThan(4);
});

test("running straight at a tree goes round it, and running at water stops", () => {
  const wood = connect({ start: (land) => spotWestOf(land, "tree") });
  const trunkX = wood.islander.x + 1;
  expect(wood.hold(EAST, 1000).at(-1).x).toBeGreaterThan(trunkX + 0.5);
  const shore = connect({ start: (land) => spotWestOf(land, "water") });
  const { x, y } = shore.islander;
  shore.hold(EAST, 1000);
  expect(shore.player.target).toBe(tileAt(x + 1, y));
});

test("what the server would refuse is explained at once, for a while, and never sent", () => {
  const rig = connect({ start: () => ({ x: 8.5, y: 8.5 }) });
  rig.player.use("bridge", rig.nowMs);
  expect(rig.player.refusalAt(rig.nowMs)).toBe("needs_water");
  rig.run(3000);
  expect(rig.player.refusalAt(rig.nowMs)).toBeNull();
  expect(rig.game.told).toEqual([]);
});
