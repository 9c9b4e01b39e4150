import { expect, test } from "vitest";
import { FRAME } from "../../kit/stage/frame.ts";
import { seatSpots } from "./seat-layout.ts";

test("from none to fifty, every seat has a spot of its own inside the frame", () => {
  for (let count = 0; count <= 50; count++) {
    const spots = seatSpots(count);
    expect(spots).toHaveLength(count);
    for (const [index, { x, groundY, width }] of spots.entries()) {
      expect(Math.abs(x - FRAME.width / 2) + width / 2).toBeLessThanOrEqual(FRAME.width / 2);
      const next = spots[index + 1];
      if (next?.groundY === groundY) expect(next.x - x).toBeCloseTo(width);
    }
  }
});
