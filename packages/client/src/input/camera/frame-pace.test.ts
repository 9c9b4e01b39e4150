import { expect, test } from "vitest";
import { FramePace } from "./frame-pace.ts";

/** The verdict after each of these stretches of `[frames a second, seconds]`. */
function verdicts(...stretches) {
  const pace = new FramePace();
  let timeMs = 0;
  return stretches.map(([fps, seconds]) => {
    for (let frame = 0; frame < fps * seconds; frame++) {
      timeMs += 1000 / fps;
      pace.follow(timeMs);
    }
    return pace.isSlow;
  });
}

test("a phone is slow once it has stayed under 8 frames a second, until it speeds up", () => {
  expect(verdicts([5, 2], [5, 3], [10, 9])).toEqual([false, true, false]);
});

test("a hiccup or a hidden page is not slowness", () => {
  expect(verdicts([20, 5], [1, 1], [20, 3], [1 / 60, 60], [20, 1])).not.toContain(true);
});
