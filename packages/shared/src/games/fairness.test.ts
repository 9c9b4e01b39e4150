/** A quick hold on the bar that docs/cup.md reports over 200 seeds. Dash has a test of its own. */
import { describe, expect, test } from "vitest";
import { Rehearsal } from "../kit/rehearsal.ts";
import { simulate, winShares } from "../kit/simulate.ts";
import { GAMES } from "./registry.ts";

const partyGames = GAMES.filter(({ id, effort }) => effort && id !== "dash");

describe.each(partyGames)("$id", (game) => {
  /** The second fills the seats up to the fewest that can play. */
  const cast = (...pair) => Array.from({ length: Math.max(2, game.minPlayers) }, (_, seat) => pair[Math.min(seat, 1)]);
  const play = (players, seeds, lateMs = 0) =>
    Array.from({ length: seeds }, (_, index) => simulate(game, { players, seed: index + 1, lateMs }));
  const firstBeatsSecond = (outcomes) =>
    outcomes.filter(({ places }) => places[0] < places[1]).length / outcomes.length;

  // A game of secrets is a game of people, which no bot can be good at.
  test.skipIf(game.needsPhone).each(["easy", "masher"])("a hard bot beats %s three times in four", (rival) => {
    expect(firstBeatsSecond(play(cast("hard", rival), 16))).toBeGreaterThanOrEqual(0.75);
  });

  test.each(["easy", "masher", "idle"])("an idle player never wins alone against %s", (rival) => {
    for (const { places } of play(cast("idle", rival), 8))
      expect(places[0]).toBeGreaterThanOrEqual(Math.min(...places.slice(1)));
  });

  test("a player who is always 200 ms late can still beat a normal bot", () => {
    expect(firstBeatsSecond(play(cast("hard", "normal"), 12, 200))).toBeGreaterThanOrEqual(0.25);
  });

  test("among equals no seat wins 10 points over its share, and it lasts 30 to 75 s", () => {
    const outcomes = play(Array(4).fill("normal"), 80);
    expect(Math.max(...winShares(outcomes))).toBeLessThanOrEqual(0.35);
    // A lopsided tug ends as soon as the rope is over the line.
    const shortestS = game.id === "tug" ? 0 : 30;
    expect(outcomes.filter(({ seconds }) => seconds < shortestS || seconds > 75)).toEqual([]);
  });

  // Wins are too rare among 40 to count, so this goes by the places of whole groups of seats.
  test.skipIf(game.maxPlayers < 40)("among 40 equals no part of the room does better than the rest", () => {
    const outcomes = play(Array(40).fill("normal"), 6);
    const meanPlace = (isIn) => {
      const places = outcomes.flatMap((outcome) => outcome.places.filter((_, seat) => isIn(seat)));
      return places.reduce((sum, place) => sum + place) / places.length;
    };
    for (const part of [0, 1, 2, 3]) {
      for (const isIn of [(seat) => Math.floor(seat / 10) === part, (seat) => seat % 4 === part])
        expect(Math.abs(meanPlace(isIn) - meanPlace(() => true))).toBeLessThan(4);
    }
    expect(outcomes.filter(({ seconds }) => seconds < 30 || seconds > 75)).toEqual([]);
  });

  test("it can be played by its fewest and by its most", () => {
    for (const count of [game.minPlayers, game.maxPlayers]) {
      expect(play(Array(count).fill("hard"), 1)[0].places).toHaveLength(count);
    }
  });
});

// Seeded, so these are the same matches every time. Nothing that a bot does tells in a game of secrets.
describe.each(GAMES.filter(({ effort, needsPhone }) => effort && !needsPhone))("$id at the gentler pace", (game) => {
  const placesOver = (seeds, players, gentle) =>
    Array.from({ length: seeds }, (_, index) => new Rehearsal(game, { players, seed: index + 1, gentle }).run().places);

  test("an easy bot has a real chance against a normal one, and no more", () => {
    const seeds = 30;
    const [usual, gentle] = [false, true].map(
      (isGentle) =>
        placesOver(seeds, ["easy", "normal"], isGentle).filter(([own, other]) => own < other).length / seeds,
    );
    expect(gentle).toBeGreaterThanOrEqual(Math.max(0.25, usual + 0.1));
    expect(gentle).toBeLessThanOrEqual(0.75);
  });

  test("an idle player still never wins alone", () => {
    for (const rival of ["easy", "idle"])
      for (const [own, other] of placesOver(3, ["idle", rival], true)) expect(own).toBeGreaterThanOrEqual(other);
  });
});
