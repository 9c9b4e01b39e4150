import { expect, test } from "vitest";
import { QUALITIES } from "./quality.ts";
import { footingAt, step, topLevel } from "./stepping.ts";

const LOWEST = QUALITIES.length - 1;
const spellAt = (fps: number): number[] => Array.from({ length: fps }, () => 1000 / fps);

/** The level after each second on a screen whose frame rate is `fpsAt`. */
function play(seconds: number, fpsAt: (level: number, second: number) => number, from = 0, top = 0): number[] {
  let footing = footingAt(from);
  return Array.from({ length: seconds }, (_, second) => {
    footing = step(footing, spellAt(fpsAt(footing.level, second)), top);
    return footing.level;
  });
}

test("a screen that keeps up stays at the top, even one that shows only 30 frames a second", () => {
  for (const fps of [30, 50, 60, 144]) expect(new Set(play(60, () => fps))).toEqual(new Set([0]));
});

test("a slow screen falls to the first level that it can hold, and a crawling one gets there in seconds", () => {
  expect(play(20, (level) => (level < 2 ? 25 : 55)).slice(3)).toEqual(Array(17).fill(2));
  expect(play(5, () => 3)).toEqual([2, 4, LOWEST, LOWEST, LOWEST]);
});

test("one long frame, or one slow second, changes nothing", () => {
  expect(step(footingAt(0), [...spellAt(60).slice(0, 20), 5000], 0).level).toBe(0);
  expect(new Set(play(60, (_, second) => (second % 5 === 0 ? 20 : 60)))).toEqual(new Set([0]));
});

test("it climbs back once the load has gone, but no higher than the window can show", () => {
  for (const fps of [50, 60]) {
    const levels = play(120, (_, second) => (second < 6 ? 20 : fps), 3, 3);
    expect([levels[6], levels.at(-1)]).toEqual([LOWEST, 3]);
  }
});

test("between a level that is smooth and one that is slow, it tries the slow one ever more rarely", () => {
  const levels = play(1200, (level) => (level < 4 ? 36 : 60), 3, 3);
  const tries = levels.flatMap((level, second) => (level === 3 && levels[second - 1] === 4 ? second : []));
  expect(tries).toEqual([17, 83, 341]);
});

test("the top level is the smallest that fills the window", () => {
  const pixelsFor = (width: number, height: number) => QUALITIES[topLevel(width * height)];
  expect(pixelsFor(7680, 4320)).toBe(QUALITIES[0]);
  expect(pixelsFor(1920, 1080)).toMatchObject({ pixels: 1920 * 1080 });
  expect(pixelsFor(640, 360)).toMatchObject({ pixels: 1280 * 720, scenery: 1 });
});
