import { describe, expect, test } from "vitest";
import { Rehearsal } from "../kit/rehearsal.ts";
import { between, seeded, shuffled } from "../random.ts";
import { GAMES } from "./registry.ts";

const SEATS = [0, 1, 2, 3, 4];
const SEEDS = [1, 2, 3, 4];
/** Someone whose phone has dropped is idle. */
const PLAYERS = ["hard", "idle", "masher", "normal", "easy"];

describe.each(GAMES.filter(({ effort }) => effort))("$id", (game) => {
  test.each([
    ["at once", 0],
    ["one by one", 14_000],
  ])("plays to its end when all but one leave %s", (_, longestGapMs) => {
    for (const seed of SEEDS) {
      const random = seeded(seed);
      const match = new Rehearsal(game, { players: PLAYERS, seed }).run(between(random, 0, 20_000));
      const [stayer, ...leavers] = shuffled(random, SEATS);
      for (const seat of leavers) match.leave(seat).run(between(random, 0, longestGapMs));
      do {
        const views = [match.view(), ...SEATS.map((seat) => match.view(seat))];
        JSON.stringify(views, (key, value) => (Number.isNaN(value) ? expect.unreachable(`${key} is NaN`) : value));
      } while (!match.run(500).isOver);
      expect(match.view()?.seats ?? SEATS.length, "the seats that a screen lays out").toBe(SEATS.length);
      expect(match.places.filter((place) => place <= SEATS.length)).toEqual([match.places[stayer]]);
    }
  });
});
