import { expect, test } from "vitest";
import { opacityOf } from "./ghosts.ts";

const spot = (atM: number, acrossM = 0) => ({ atM, acrossM, hasFinished: false });

test("a rival ahead is see-through, and one on the hero's spot or well behind is not drawn", () => {
  const [ahead, level, own, behind] = [spot(120), spot(100), spot(100), spot(95)];
  const opacity = (racer: typeof own) => opacityOf(racer, own, [ahead, level, own, behind]);
  expect(opacity(ahead)).toBeGreaterThan(0.4);
  expect(opacity(ahead)).toBeLessThan(0.8);
  expect([level, own, behind].map(opacity)).toEqual([0, 1, 0]);
});

test("of two ghosts on one spot, only one is drawn", () => {
  const [far, near, own] = [spot(110.1), spot(110), spot(100)];
  expect([far, near].map((racer) => opacityOf(racer, own, [far, near, own]) > 0)).toEqual([false, true]);
});
