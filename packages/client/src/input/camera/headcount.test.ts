import { expect, test } from "vitest";
import { hold } from "./classifier/simulation/motions.ts";
import { Room } from "./classifier/simulation/room.ts";
import { Headcount } from "./headcount.ts";

const TRACKING = { status: "tracking", hint: null };
const BADLY_FRAMED = { status: "calibrating", hint: "feet_hidden" };
const LOST = { status: "lost", hint: "no_person" };

/** Each spell is a reading, how many people are in the room, and seconds. Gives what is wanted after each. */
function wantedAfter(...spells) {
  const headcount = new Headcount();
  let timeMs = 0;
  return spells.map(([reading, inRoom, seconds]) => {
    for (const endMs = timeMs + seconds * 1000; timeMs < endMs; timeMs += 50) {
      headcount.follow(reading, Math.min(inRoom, headcount.wanted), timeMs);
    }
    return headcount.wanted;
  });
}

test("a player alone never restarts the model, even by leaving the room", () => {
  expect(wantedAfter([BADLY_FRAMED, 1, 2], [TRACKING, 1, 10], [LOST, 0, 10], [TRACKING, 1, 1])).toEqual([1, 1, 1, 1]);
});

test("a model stuck on someone on the sofa looks further, then follows only those who are there", () => {
  expect(wantedAfter([BADLY_FRAMED, 2, 4], [TRACKING, 2, 2], [TRACKING, 1, 2])).toEqual([3, 2, 1]);
});

test("a model that went off with a passer-by looks for the player again", () => {
  expect(wantedAfter([TRACKING, 1, 5], [LOST, 2, 3])).toEqual([1, 3]);
});

test("a slow phone with one player never restarts the model, though a stall loses them for a moment", () => {
  const room = new Room();
  const headcount = new Headcount();
  const gapsMs = [0, 10_000, ...Array(10).fill(1200), 4000, ...Array(10).fill(1200)];
  let timeMs = 0;
  const seen = gapsMs.map((gapMs) => {
    timeMs += gapMs;
    const reading = room.classifier.read({ timeMs, aspect: room.setUp.aspect, people: [room.film(hold(1).at(0))] });
    headcount.follow(reading, 1, timeMs);
    return { status: reading.status, wanted: headcount.wanted };
  });
  expect(seen.map(({ status }) => status)).toContain("lost");
  expect(seen.at(-1).status).toBe("tracking");
  expect(new Set(seen.map(({ wanted }) => wanted))).toEqual(new Set([1]));
});
