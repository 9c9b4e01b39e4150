import { expect, test } from "vitest";
import { stepLengthS, voicesAt } from "./tunes.ts";

test.each(["lobby", "race", "island"] as const)("every note of the %s tune can be heard, and it loops", (tune) => {
  const steps = Array.from({ length: 128 }, (_, step) => voicesAt(tune, step));
  expect(steps.flat().length).toBeGreaterThan(steps.length);
  for (const { hz, lengthS } of steps.flat()) {
    expect(hz).toBeGreaterThan(30);
    expect(hz).toBeLessThan(12_000);
    expect(lengthS).toBeLessThan(9 * stepLengthS(tune));
  }
  expect(steps.map((_, step) => voicesAt(tune, step + 128))).toEqual(steps);
});
