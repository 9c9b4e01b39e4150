import { expect, test } from "vitest";
import { FrameBuffer } from "./frame-buffer.ts";

const TICK_MS = 40;
const DELAY_MS = 80;
const newBuffer = () => new FrameBuffer<{ playerId: string; x: number; coins: number }>(["x"], DELAY_MS);
/** One player whose x is the game's clock, so that a row tells which moment is on show. */
const frameAt = (timeMs) => ({ timeMs, players: [{ playerId: "a", x: timeMs, coins: timeMs }] });
const shown = (buffer, nowMs) => buffer.rowsAt(nowMs)[0].x;

function feed(buffer, fromMs, toMs, arrival) {
  for (let timeMs = fromMs; timeMs <= toMs; timeMs += TICK_MS) buffer.push(frameAt(timeMs), arrival(timeMs));
}

test("there are no rows before the first frame, and the first frame shows at once", () => {
  const buffer = newBuffer();
  expect(buffer.rowsAt(0)).toEqual([]);
  buffer.push(frameAt(400), 9000);
  expect(shown(buffer, 9000)).toBe(400);
});

test("named columns are blended between two frames, and the others step", () => {
  const buffer = newBuffer();
  feed(buffer, 40, 400, (timeMs) => 5000 + timeMs);
  expect(buffer.rowsAt(5410)).toEqual([{ playerId: "a", x: 330, coins: 360 }]);
});

test("frames that arrive unevenly are shown at an even pace", () => {
  const buffer = newBuffer();
  let next = 1;
  let before = 0;
  for (let nowMs = 40; nowMs < 5000; nowMs += 10) {
    while (next * TICK_MS + ((next * 17) % 30) <= nowMs) buffer.push(frameAt(next++ * TICK_MS), nowMs);
    if (nowMs < 100) continue;
    const x = shown(buffer, nowMs);
    if (nowMs > 500) expect(Math.abs(x - before - 10)).toBeLessThan(2);
    before = x;
  }
});

test("a pause holds the last frame, and play resumes from it without going back", () => {
  const buffer = newBuffer();
  feed(buffer, 40, 400, (timeMs) => timeMs);
  expect(shown(buffer, 30_000)).toBe(400);
  buffer.push(frameAt(440), 30_440);
  expect(shown(buffer, 30_440)).toBe(400);
  feed(buffer, 480, 800, (timeMs) => 30_000 + timeMs);
  expect(shown(buffer, 30_800)).toBe(800 - DELAY_MS);
});

test("a tab that drew nothing for a minute shows the present on its first frame back", () => {
  const buffer = newBuffer();
  feed(buffer, 40, 60_000, (timeMs) => timeMs);
  expect(shown(buffer, 60_000)).toBe(60_000 - DELAY_MS);
});

test("a minute of frames delivered in one burst leaves no backlog", () => {
  const buffer = newBuffer();
  feed(buffer, 40, 400, (timeMs) => timeMs);
  feed(buffer, 440, 60_000, () => 60_000);
  expect(shown(buffer, 60_000)).toBeGreaterThan(59_600);
  feed(buffer, 60_040, 61_000, (timeMs) => timeMs);
  expect(shown(buffer, 61_000)).toBeGreaterThan(61_000 - 2 * DELAY_MS);
});

test("a player who joins appears where they are, and one who leaves is gone", () => {
  const buffer = newBuffer();
  buffer.push(frameAt(40), 40);
  buffer.push({ timeMs: 80, players: [{ playerId: "b", x: 7, coins: 0 }] }, 80);
  expect(buffer.rowsAt(60 + DELAY_MS)).toEqual([{ playerId: "b", x: 7, coins: 0 }]);
});

test("a game whose clock starts again is shown from its start", () => {
  const buffer = newBuffer();
  feed(buffer, 40, 4000, (timeMs) => timeMs);
  shown(buffer, 4000);
  feed(buffer, 40, 200, (timeMs) => 9000 + timeMs);
  expect(shown(buffer, 9200)).toBe(200 - DELAY_MS);
});

/** Plays frames that hold `xs`, each on time, with a delay of one frame. */
function carrying(xs) {
  const buffer = new FrameBuffer<{ playerId: string; x: number }>(["x"], TICK_MS, ["x"]);
  const push = (timeMs, x, nowMs = timeMs) => buffer.push({ timeMs, players: [{ playerId: "a", x }] }, nowMs);
  for (const [index, x] of xs.entries()) push(index * TICK_MS, x);
  return { buffer, push };
}

test.each([
  ["goes on at its speed", [0, 10, 20], 25, 30],
  ["goes on backwards too", [0, -10, -20], -25, -30],
  ["does not repeat a leap", [0, 10, 90], 95, 100],
  ["waits after a turn", [0, 10, 5], 5, 5],
  ["waits until it has a speed", [0, 10], 10, 10],
])("while a frame is overdue a carried column %s, and for one frame at most", (_what, xs, halfway, atRest) => {
  const { buffer } = carrying(xs);
  expect([shown(buffer, (xs.length + 0.5) * TICK_MS), shown(buffer, 30_000)]).toEqual([halfway, atRest]);
});

test("a wrong guess is mended with no jump", () => {
  const { buffer, push } = carrying([0, 10, 20]);
  expect(shown(buffer, 140)).toBe(25);
  push(120, 26, 140);
  expect([140, 151, 161].map((nowMs) => shown(buffer, nowMs))).toEqual([25, 25.5, 26]);
});
