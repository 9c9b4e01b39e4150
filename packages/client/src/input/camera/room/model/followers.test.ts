import { expect, test } from "vitest";
import { hold } from "../../classifier/simulation/motions.ts";
import { Room } from "../../classifier/simulation/room.ts";
import { Followers } from "./followers.ts";

const PIXELS = { width: 40, height: 30, data: new Uint8ClampedArray(4 * 40 * 30) };

/** A model that sees whoever is in `room.lefts`, and on a crop reads the one nearest its middle. */
function roomOf(...lefts) {
  const camera = new Room({ jitter: 0 });
  const everyone = () =>
    room.lefts.map((left) => {
      const skeleton = camera.film(hold(1, { left }).at(0));
      const at = { x: (skeleton[0][0] * 4) / 3, y: skeleton[0][1] };
      return { skeleton, at, width: 0.05, crop: { x: at.x, y: 0.5, side: 1, turn: 0 } };
    });
  const within = (crop, reach) => everyone().filter(({ at }) => Math.abs(at.x - crop.x) < reach);
  const followers = new Followers({
    async search(_, square) {
      room.searches++;
      return within(square, square.side / 2);
    },
    read: async (_, crop) => within(crop, 0.15)[0] ?? null,
  });
  const room = {
    lefts,
    searches: 0,
    async count(pictures, orders = {}) {
      const counts = [];
      while (counts.length < pictures) {
        counts.push((await followers.find(PIXELS, { search: false, drop: [], ...orders })).length);
      }
      return counts;
    },
  };
  return room;
}

test("a search finds each person once, and following them needs no more", async () => {
  const room = roomOf(-0.6, 0, 0.6);
  expect((await room.count(12, { search: true })).slice(-4)).toEqual([3, 3, 3, 3]);
  room.searches = 0;
  expect(await room.count(2)).toEqual([3, 3]);
  expect(await room.count(1, { drop: [1] })).toEqual([2]);
  expect(room.searches).toBe(0);
});

test("someone who leaps out of their crop is found again in the same picture, and one who has gone is given up", async () => {
  const room = roomOf(0);
  await room.count(2, { search: true });
  room.lefts = [0.5];
  expect(await room.count(1)).toEqual([1]);
  Object.assign(room, { lefts: [], searches: 0 });
  await room.count(10);
  expect(room.searches).toBe(3);
});

test("two crops that end up on one person give one body", async () => {
  const room = roomOf(-0.2, 0.2);
  expect((await room.count(4, { search: true })).at(-1)).toBe(2);
  room.lefts = [0];
  expect(await room.count(2)).toEqual([1, 1]);
});
