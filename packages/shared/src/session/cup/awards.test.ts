import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CupTable, GAME_MS, MADE_UP_GAMES, madeUpGame } from "../../../test/cup-table.ts";
import { RULES } from "../../../test/table.ts";

const PLAIN_GAMES = MADE_UP_GAMES.slice(0, 7);

/** Plays three rounds. Each is a list of `{ pace, jumps }`, one for each person. */
function playCup(rounds, games = PLAIN_GAMES) {
  const table = new CupTable({ games });
  table.host("set_option", { name: "rounds", value: "3" });
  const ids = table.start(rounds[0].length);
  for (const round of rounds) {
    table.until("round");
    for (let tick = 0; table.cup.stage === "round"; tick++) {
      for (const [n, { pace = 0, jumps = 0 }] of round.entries()) {
        table.send(ids[n], "phone:input", { intensity: pace });
        if (tick < jumps) table.send(ids[n], "phone:jump");
      }
      table.jump(RULES.tickMs);
    }
  }
  const [{ standings }] = table.told("cup:over");
  const awards = ids.map((id) => standings.find(({ playerId }) => playerId === id).award);
  return { ids, awards, standings, results: table.told("game:over") };
}

const paces = (...list) => list.map((pace) => ({ pace }));

test("a winner, a jumper, a steady player and an idler are each told what they did", () => {
  const round = [{ pace: 1 }, { pace: 0.8 }, { pace: 0.5, jumps: 4 }, {}];
  expect(playCup([round, round, round]).awards).toEqual([
    { id: "most_wins", count: 3 },
    { id: "steady", place: 2 },
    { id: "most_jumps", count: 12 },
    { id: "watched" },
  ]);
});

test("whoever climbs furthest has the comeback", () => {
  const { awards } = playCup([paces(1, 0.8, 0.6, 0.4), paces(1, 0.4, 0.6, 0.8), paces(0.8, 0.4, 0.6, 1)]);
  expect(awards[3]).toEqual({ id: "comeback", fromPlace: 4 });
});

test("most running is measured, and is nobody's when a bot ran as long", () => {
  const match = { ...PLAIN_GAMES[0].match, isOver: ({ timeMs }) => timeMs >= 10 * GAME_MS + 10 };
  const games = ["a", "b", "c"].map((id) => madeUpGame(id, { match }));
  const others = paces(1, 1, 1);
  const rounds = [0, 1, 2].map((rests) => [{ pace: 0.1 }, ...others.with(rests, {})]);
  expect(playCup(rounds, games).awards[0]).toEqual({ id: "most_running", seconds: 6 });
  const { awards, standings } = playCup(Array(3).fill(paces(0.1)), games);
  expect(awards).toEqual([{ id: "running", seconds: 6 }]);
  expect(standings.filter(({ award }) => award === null)).toHaveLength(3);
});

test("every award is borne out by the results that everyone saw, and an idler gets no praise", async () => {
  const move = fc.record({ pace: fc.constantFrom(0, 0, 0.1, 0.6, 1), jumps: fc.constantFrom(0, 0, 0, 1, 4) });
  const rounds = fc
    .integer({ min: 1, max: 6 })
    .chain((people) =>
      fc.array(fc.array(move, { minLength: people, maxLength: people }), { minLength: 3, maxLength: 3 }),
    );
  const seen = new Set();
  await fc.assert(
    fc.property(rounds, (moves) => {
      const { ids, awards, standings, results } = playCup(moves);
      const rowsOf = (id) =>
        results.map(({ game, standings: all }) => {
          const own = all.find(({ playerId }) => playerId === id);
          return { ...own, game, beatSomeone: !own.didNothing && all.some(({ place }) => place > own.place) };
        });
      const winsOf = (id) => rowsOf(id).filter(({ place, beatSomeone }) => place === 1 && beatSomeone);
      const jumpsOf = (id) => moves.reduce((sum, round) => sum + (round[ids.indexOf(id)]?.jumps ?? 0), 0);
      for (const [n, award] of awards.entries()) {
        const id = ids[n];
        const rows = rowsOf(id);
        const rivals = standings.map(({ playerId }) => playerId).filter((it) => it !== id);
        const isTrue = {
          most_wins: winsOf(id).length === award.count && rivals.every((it) => winsOf(it).length < award.count),
          most_jumps: jumpsOf(id) === award.count && rivals.every((it) => jumpsOf(it) < award.count),
          comeback: award.fromPlace > standings.find(({ playerId }) => playerId === id).place,
          won_game: winsOf(id).some(({ game }) => game === award.game),
          steady: rows.every(({ place, beatSomeone }) => beatSomeone && place <= award.place),
          best_game: rows.some((row) => row.game === award.game && row.place === award.place && row.beatSomeone),
          jumps: jumpsOf(id) === award.count,
          played: rows.filter(({ didNothing }) => !didNothing).length === award.count,
          watched: true,
        };
        expect(isTrue[award.id], award.id).toBe(true);
        expect(award.id === "watched").toBe(rows.every(({ didNothing }) => didNothing));
        seen.add(award.id);
      }
    }),
    { seed: 3, numRuns: 120 },
  );
  expect(seen.size).toBeGreaterThanOrEqual(8);
});

test("people who shared every win are not all told the same", () => {
  const { awards } = playCup(Array(3).fill(paces(1, 1, 1, 0.1)));
  expect(new Set(awards.map((award) => JSON.stringify(award))).size).toBe(4);
});
