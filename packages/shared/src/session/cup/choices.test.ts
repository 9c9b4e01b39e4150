import { expect, test } from "vitest";
import { CupTable, MADE_UP_GAMES, madeUpGame } from "../../../test/cup-table.ts";
import { BACK_SOON_MS } from "./choices.ts";

const SEEDS = Array.from({ length: 12 }, (_, n) => n + 1);
const gameOf = (id) => MADE_UP_GAMES.find((game) => game.id === id);
const only = (...ids) => ["opener", ...ids].map(gameOf);

function atVote(people, setup) {
  const table = new CupTable(setup);
  table.host("set_option", { name: "rounds", value: "8" });
  const ids = table.start(people);
  table.playRound();
  return { table, ids };
}

test.each([1, 2, 3, 8])(
  "over eight rounds for %i, three games are offered that fit and have not been played",
  (people) => {
    for (const seed of SEEDS) {
      const { table } = atVote(people, { seed });
      const played = ["opener"];
      while (table.cup.stage === "vote") {
        const { choices } = table.cup;
        expect(new Set(choices).size).toBe(3);
        expect(choices.filter((id) => played.includes(id))).toEqual([]);
        if (people !== 2) expect(choices).not.toContain("duel");
        if (people < 3) expect(choices).not.toContain("secrets");
        const rests = ["restful1", "restful2", ...(people < 3 ? [] : ["secrets"])].filter((id) => !played.includes(id));
        const { game, standings } = table.playRound();
        if (gameOf(played.at(-1)).effort === "tiring") {
          expect(choices).toEqual(expect.arrayContaining(rests));
          if (rests.length > 0) expect(rests).toContain(game);
        }
        expect(standings.length).toBeGreaterThanOrEqual(gameOf(game).minPlayers ?? 1);
        expect(standings.length).toBeLessThanOrEqual(gameOf(game).maxPlayers);
        played.push(game);
      }
      expect(new Set(played).size).toBe(8);
    }
  },
);

test("with too few restful games, a lively one makes up the three before a tiring one does", () => {
  const { table } = atVote(1, { games: only("tiring1", "tiring2", "lively1", "lively2", "restful1") });
  expect(table.cup.choices.toSorted()).toEqual(["lively1", "lively2", "restful1"]);
});

test("a tie is settled by the session's seed", () => {
  const winner = (seed) => {
    const { table, ids } = atVote(2, { seed, games: only("lively1", "lively2", "lively3") });
    for (const [n, id] of ids.entries()) table.send(id, "vote_game", { game: `lively${n + 1}` });
    table.until("card");
    return table.lobby.game;
  };
  expect(new Set(SEEDS.map(winner))).toEqual(new Set(["lively1", "lively2"]));
  expect(SEEDS.map(winner)).toEqual(SEEDS.map(winner));
});

test("a game that is not in the Cup is never offered, and one repeats only when nothing else is left", () => {
  const { table } = atVote(1, { games: [...only("lively1"), madeUpGame("apart", { effort: undefined })] });
  expect(table.cup.choices).toEqual(["lively1"]);
  expect([table.playRound().game, table.playRound().game]).toEqual(["lively1", "opener"]);
});

test("the choices follow who is here and what they play with, and a vote goes with its game", () => {
  const { table, ids } = atVote(2, { games: only("secrets", "duel", "lively1") });
  const choices = () => table.cup.choices.toSorted();
  table.host("set_option", { name: "pace", value: "host" });
  table.send(ids[0], "vote_game", { game: "duel" });
  table.send(ids[1], "vote_game", { game: "lively1" });
  expect(choices()).toEqual(["duel", "lively1"]);

  const third = table.join();
  expect(choices()).toEqual(["lively1", "secrets"]);
  expect(ids.map((id) => table.slot(id).vote)).toEqual([null, "lively1"]);
  table.send(third, "set_plays_with", { playsWith: "screen" });
  expect(choices()).toEqual(["lively1"]);
  table.send(third, "set_plays_with", { playsWith: "camera" });
  table.drop(third);
  expect(choices()).toEqual(["lively1", "secrets"]);
  table.jump(BACK_SOON_MS);
  expect(choices()).toEqual(["duel", "lively1"]);
});

test("a game that stops fitting on its card gives way to one that fits", () => {
  const { table, ids } = atVote(3, { games: only("secrets", "lively1") });
  table.until("card");
  expect(table.lobby.game).toBe("secrets");
  table.leave(ids[2]);
  expect(table.lobby).toMatchObject({ game: "lively1", secondsLeft: 10, cup: { stage: "card", choices: [] } });
});

test("bots sit out a game of secrets", () => {
  const { table, ids } = atVote(3, { games: only("secrets") });
  table.host("add_bot");
  expect(table.lobby.slots).toHaveLength(4);
  expect(table.playRound().standings.map(({ playerId }) => playerId)).toEqual(ids);
});
