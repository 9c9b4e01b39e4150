import { expect, test } from "vitest";
import { Governor } from "./governor.ts";

test("each kind of scene keeps its own level, and time spent hidden is not a slow frame", () => {
  const governor = new Governor(0);
  let nowMs = 0;
  function draw(frames: number, gapMs: number): number {
    for (let frame = 0; frame < frames; frame++) {
      nowMs += gapMs;
      governor.frame(nowMs, 3840 * 2160);
    }
    return governor.level;
  }

  governor.enter("lobby");
  expect(draw(300, 16)).toBe(0);
  for (let absence = 0; absence < 5; absence++) {
    governor.settle();
    expect(draw(1, 60_000)).toBe(0);
  }
  governor.enter("race");
  expect(draw(60, 50)).toBe(1);
  governor.enter("lobby");
  expect(governor.level).toBe(0);
  governor.enter("race");
  expect(governor.level).toBe(1);
});
