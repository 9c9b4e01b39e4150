import { expect, test } from "vitest";
import { HANDS_UP, hold } from "../classifier/simulation/motions.ts";
import { Room } from "../classifier/simulation/room.ts";
import { Attention, pictureIntervalMs } from "./pacing.ts";
import { People } from "./people/people.ts";

test("a slow model is given no more pictures than the moves need, and a quick one rests", () => {
  expect(1000 / pictureIntervalMs(50, 2)).toBeCloseTo(13);
  expect(1000 / pictureIntervalMs(100, 4)).toBeCloseTo(10);
  expect(1000 / pictureIntervalMs(20, 4)).toBeCloseTo(20);
  expect(1000 / pictureIntervalMs(2, 1)).toBeCloseTo(30);
});

test("in a game the model follows only the players, and searches only while one is missing", () => {
  const [camera, people, attention] = [new Room(), new People(), new Attention()];
  const seen = (shape, colour) => ({ skeleton: camera.film(hold(1, shape).at(0)), look: [colour, colour] });
  const player = () => seen({ ...HANDS_UP, left: -0.5 }, [200, 0, 0]);
  const onlooker = () => seen({ left: 0.5 }, [0, 0, 200]);
  let timeMs = 0;
  function ordersAfter(cast, isInGame) {
    const orders = Array.from({ length: 4 }, () => {
      timeMs += 500;
      const picture = { timeMs, aspect: 4 / 3, found: cast.map((who) => who()) };
      people.see(picture);
      return attention.ordersAfter(picture, people, isInGame);
    });
    return { search: orders.some(({ search }) => search), drop: orders.at(-1).drop };
  }
  expect(ordersAfter([player, onlooker], false)).toEqual({ search: true, drop: [] });
  expect(ordersAfter([player, onlooker], true)).toEqual({ search: false, drop: [1] });
  expect(ordersAfter([onlooker], true)).toEqual({ search: true, drop: [] });
});
