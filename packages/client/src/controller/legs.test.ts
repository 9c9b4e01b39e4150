import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Legs } from "./legs.ts";

/** Taps the pads in turn with these gaps, and returns the time of the last tap. */
function drum(legs: Legs, gapsMs: number[]) {
  let nowMs = 0;
  for (const [index, gapMs] of gapsMs.entries()) {
    nowMs += gapMs;
    legs.step(index % 2 === 0 ? 0 : 1, nowMs);
  }
  return nowMs;
}

function paceAfter(gapsMs: number[]) {
  const legs = new Legs();
  return legs.intensityAt(drum(legs, gapsMs));
}

test("quicker tapping runs faster, up to 0.8 at five steps a second", () => {
  const paces = [500, 250, 200, 50].map((gapMs) => paceAfter(Array(8).fill(gapMs)));
  expect(paces).toEqual([0.5, 0.7, 0.8, 0.8].map((pace) => expect.closeTo(pace)));
});

test("no rhythm passes 0.8, even with the toggle on", () => {
  const rhythms = fc.array(fc.nat(1000), { minLength: 1 });
  const property = fc.property(rhythms, fc.boolean(), (gapsMs, toggled) => {
    const legs = Object.assign(new Legs(), { toggled });
    expect(legs.intensityAt(drum(legs, gapsMs))).toBeLessThanOrEqual(0.8);
  });
  fc.assert(property, { seed: 1 });
});

test("the toggle starts at 0.7, and can only be turned down", () => {
  const legs = Object.assign(new Legs(), { toggled: true });
  expect(legs.intensityAt(0)).toBe(0.7);
  expect([0.4, 1].map((level) => Object.assign(legs, { level }).intensityAt(0))).toEqual([0.4, 0.7]);
});

test("hammering one pad is no faster than a single step", () => {
  const legs = new Legs();
  for (let nowMs = 0; nowMs <= 500; nowMs += 100) legs.step(0, nowMs);
  expect(legs.intensityAt(500)).toBe(paceAfter([0]));
});

test("one long gap, as for a swipe, costs no speed", () => {
  expect(paceAfter([200, 200, 200, 200, 600])).toBeCloseTo(0.8);
});

test("running stops soon after the last tap, and at once when let go", () => {
  const legs = new Legs();
  const lastMs = drum(legs, [200, 200, 200]);
  expect(legs.intensityAt(lastMs + 700)).toBe(0);
  legs.toggled = true;
  legs.stop();
  expect(legs.intensityAt(lastMs)).toBe(0);
});
