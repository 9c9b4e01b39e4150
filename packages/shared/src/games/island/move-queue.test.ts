import * as fc from "fast-check";
import { expect, test } from "vitest";
import { distanceM } from "./grid.ts";
import { move, Scenario } from "./island.fixture.ts";
import { island } from "./island.ts";

const TICKS_IN_10_S = 300;

/** Ground covered in 10 s by someone well rested, who runs to and fro across the clearing. */
function groundCoveredM(movesAt, { size = 1, reconnects = false } = {}) {
  const game = new Scenario();
  const ann = game.join("ann", { x: 0, y: 0 });
  game.wait(30_000);
  let [seq, coveredM] = [0, 0];
  for (let tick = 0; tick < TICKS_IN_10_S; tick++) {
    const from = { x: ann.x, y: ann.y };
    const way = tick % 120 < 60 ? size : -size;
    if (reconnects) island.reconnect(game.world, "ann");
    game.tick({ ann: Array.from({ length: movesAt(tick) }, () => move(++seq, way, way)) });
    coveredM += distanceM(from, ann);
  }
  return coveredM;
}

const honest = (tick) => 1 - (tick % 2);
const honestM = groundCoveredM(honest);

test("an honest runner covers 40 m in 10 s", () => {
  expect(honestM).toBeCloseTo(40, 0);
});

test.each([
  ["three times the rate", (tick) => 1 + (tick % 2), {}],
  ["a hundred times the rate", () => 50, {}],
  ["oversized vectors", honest, { size: 1000 }],
  ["both", (tick) => 1 + (tick % 2), { size: 1000 }],
  ["a new connection on every tick", () => 5, { reconnects: true }],
])("sending %s gains at most a twentieth in 10 s", (_, movesAt, options) => {
  const gain = groundCoveredM(movesAt, options) / honestM - 1;
  expect(gain).toBeGreaterThanOrEqual(-0.001);
  expect(gain).toBeLessThanOrEqual(0.05);
});

test("no pattern of bursts and pauses gains more", async () => {
  const pattern = fc.array(fc.oneof(fc.constant(0), fc.nat(20)), { minLength: 1, maxLength: 40 });
  const property = fc.property(
    pattern,
    (counts) => groundCoveredM((tick) => counts[tick % counts.length]) <= 1.05 * honestM,
  );
  await fc.assert(property, { seed: 3, numRuns: 30 });
});
