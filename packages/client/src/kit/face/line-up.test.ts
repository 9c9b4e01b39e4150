import { expect, test } from "vitest";
import { lineUp } from "./line-up.ts";

test("up to 40 keep within the room that they are given, each with a place and a tag of their own", () => {
  for (let seats = 1; seats <= 40; seats++) {
    const spots = Array.from({ length: seats }, (_, seat) => lineUp(seat, seats, { y: 660, height: 230 }));
    for (const [seat, { x, y, size, tagWidth }] of spots.entries()) {
      expect(y - size).toBeGreaterThan(429);
      expect(Math.abs(x - 640) + tagWidth / 2).toBeLessThanOrEqual(600);
      expect(Math.min(size, tagWidth)).toBeGreaterThan(70);
      const touching = spots.filter((other) => Math.abs(other.x - x) < tagWidth && Math.abs(other.y - y) < size);
      expect(touching).toEqual([spots[seat]]);
    }
  }
});
