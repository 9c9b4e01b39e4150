import * as fc from "fast-check";
import { expect, test } from "vitest";
import { TapPace } from "./tap-pace.ts";

/** Taps the pads in turn with these gaps, and returns the time of the last tap. */
function drum(pace: TapPace, gapsMs: number[]) {
  let nowMs = 0;
  for (const [index, gapMs] of gapsMs.entries()) {
    nowMs += gapMs;
    pace.step(index % 2 === 0 ? 0 : 1, nowMs);
  }
  return nowMs;
}

function paceAfter(gapsMs: number[]) {
  const pace = new TapPace();
  return pace.intensityAt(drum(pace, gapsMs));
}

test("quicker tapping runs faster, up to 0.8 at five steps a second", () => {
  const paces = [500, 250, 200, 50].map((gapMs) => paceAfter(Array(8).fill(gapMs)));
  expect(paces).toEqual([0.5, 0.7, 0.8, 0.8].map((pace) => expect.closeTo(pace)));
});

test("no rhythm passes 0.8, even with the toggle on", async () => {
  const rhythms = fc.array(fc.nat(1000), { minLength: 1 });
  const property = fc.property(rhythms, fc.boolean(), (gapsMs, toggled) => {
    const pace = Object.assign(new TapPace(), { toggled });
    expect(pace.intensityAt(drum(pace, gapsMs))).toBeLessThanOrEqual(0.8);
  });
  await fc.assert(property, { seed: 1 });
});

test("the toggle starts at 0.7, and can only be turned down", () => {
  const pace = Object.assign(new TapPace(), { toggled: true });
  expect(pace.intensityAt(0)).toBe(0.7);
  expect([0.4, 1].map((level) => Object.assign(pace, { level }).intensityAt(0))).toEqual([0.4, 0.7]);
});

test("hammering one pad is no faster than a single step", () => {
  const pace = new TapPace();
  for (let nowMs = 0; nowMs <= 500; nowMs += 100) pace.step(0, nowMs);
  expect(pace.intensityAt(500)).toBe(paceAfter([0]));
});

test("one long gap, as for a swipe, costs no speed", () => {
  expect(paceAfter([200, 200, 200, 200, 600])).toBeCloseTo(0.8);
});

test("running stops soon after the last tap, and at once when let go", () => {
  const pace = new TapPace();
  const lastMs = drum(pace, [200, 200, 200]);
  expect(pace.intensityAt(lastMs + 700)).toBe(0);
  pace.toggled = true;
  pace.stop();
  expect(pace.intensityAt(lastMs)).toBe(0);
});
