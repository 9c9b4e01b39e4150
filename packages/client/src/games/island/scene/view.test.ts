import * as fc from "fast-check";
import { expect, test } from "vitest";
import { easeView, frameEverybody, remOf, screenX, screenY, servesFor, sheetRound } from "./view.ts";

const TV = { width: 1280, height: 720 };

test("the display frames everybody clear of the QR card, on any shape of screen", async () => {
  const metres = fc.integer({ min: -60, max: 60 });
  const people = fc.array(fc.record({ x: metres, y: metres }), { minLength: 1, maxLength: 50 });
  const size = fc.constantFrom(
    TV,
    { width: 3840, height: 2160 },
    { width: 1024, height: 768 },
    { width: 720, height: 1280 },
  );
  const property = fc.property(people, size, (everybody, screen) => {
    const view = frameEverybody(everybody, screen);
    const rem = remOf(screen);
    return everybody.every(({ x, y }) => {
      const [left, top] = [screenX(view, x), screenY(view, y)];
      return left > 2 * rem && left < screen.width - 12 * rem && top > 6 * rem && top < screen.height - 3 * rem;
    });
  });
  await fc.assert(property, { seed: 1 });
});

test("the camera keeps up with two players who run apart", () => {
  const apart = (metres) => [-1, 1].map((side) => ({ x: 0, y: side * metres }));
  let view = frameEverybody(apart(0), TV);
  for (let metres = 0; metres < 50; metres += 4 / 60) {
    view = easeView(view, frameEverybody(apart(metres), TV), 1000 / 60);
    expect(screenY(view, -metres)).toBeGreaterThan(7 * remOf(TV));
    expect(screenY(view, metres)).toBeLessThan(TV.height - 3 * remOf(TV));
  }
});

test("painted ground serves a view that wanders, until an edge would show or it would blur", () => {
  const view = { ...TV, x: 5, y: -3, pxPerM: 32 };
  const sheet = sheetRound(view);
  const serves = (change: object): boolean => servesFor(sheet, { ...view, ...change });
  expect([{}, { x: 12.9 }, { y: -8.6 }, { pxPerM: 36 }, { pxPerM: 28 }].filter((change) => !serves(change))).toEqual(
    [],
  );
  expect([{ x: 13.1 }, { y: -8.7 }, { pxPerM: 38 }, { pxPerM: 27 }, { x: 12, pxPerM: 28 }].filter(serves)).toEqual([]);
  expect(serves({ width: 1920 })).toBe(false);
});
