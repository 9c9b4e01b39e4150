import { describe, expect, test } from "vitest";
import { Table } from "../../test/table.ts";
import { GameMistake } from "../games/mistakes.ts";
import { Offer } from "../games/offer.ts";
import { catalogue, defineGame, Rehearsal, z } from "./index.ts";

const make = (rules = {}) =>
  defineGame({
    id: "trial",
    words: catalogue("trial", { title: "Trial", blurb: "Jump." }),
    players: { min: 1, max: 8 },
    moves: ["jump"],
    seconds: 3,
    setup: () => ({}),
    player: () => ({ jumps: 0 }),
    columns: { jumps: 1 },
    step(_, { players }) {
      for (const player of players) if (player.input.jump) player.jumps++;
    },
    score: ({ jumps }) => jumps,
    bot: () => ({ jump: true }),
    ...rules,
  });
const idle = (count) => ({ players: Array(count).fill("idle") });
const tableFor = (game) => new Table({ game, offer: new Offer([game]) });

test("equal scores share a place, and the next is skipped", () => {
  const game = new Rehearsal(make(), idle(3)).act(0, { jump: true }).act(2, { jump: true });
  expect(game.run().places).toEqual([1, 3, 1]);
});

test("a team is placed by its mean, so two against one is fair", () => {
  const jumpers = (...seats) =>
    seats.reduce((game, seat) => game.act(seat, { jump: true }), new Rehearsal(make({ teams: 2 }), idle(3)));
  expect(jumpers(0, 1, 2).run().places).toEqual([1, 1, 1]);
  expect(jumpers(0, 1).run().places).toEqual([2, 1, 2]);
});

test("a bot that keeps wanting to jump jumps once", () => {
  expect(new Rehearsal(make(), { players: ["easy"] }).run().rows[0].jumps).toBe(1);
});

test("only the first player is late", () => {
  const game = new Rehearsal(make(), { players: ["easy", "easy"], lateMs: 200 });
  expect(game.run(200).rows.map(({ jumps }) => jumps)).toEqual([0, 1]);
  expect(game.run(34).rows.map(({ jumps }) => jumps)).toEqual([1, 1]);
});

test("stages follow one another, can be cut short, and the last ends the game after a pause to see it", () => {
  const began = [];
  const game = make({
    seconds: undefined,
    rounds: { count: 2, stages: { ask: 10, tell: (index) => index + 1 } },
    step(_, { round, timeMs, next }) {
      if (round.isNew) began.push(`${round.stage} ${round.index} at ${Math.round(timeMs / 1000)}`);
      if (round.stage === "ask" && timeMs - round.fromMs >= 1000) next();
    },
  });
  const { timeMs } = new Rehearsal(game, idle(1)).run();
  expect(began).toEqual(["ask 0 at 0", "tell 0 at 1", "ask 1 at 2", "tell 1 at 3"]);
  expect(Math.round(timeMs / 1000)).toBe(7);
});

test("a game's own command reaches its rules, once, from a person or a bot", () => {
  const game = make({
    bot: () => ({ command: { type: "shout", data: { times: 3 } } }),
    commands: { shout: z.object({ times: z.int() }) },
    step(_, { players }) {
      for (const player of players) for (const { data } of player.commands) player.jumps += data.times;
    },
  });
  expect(new Rehearsal(game, idle(2)).send(1, "shout", { times: 4 }).run().rows[1].jumps).toBe(4);
  expect(new Rehearsal(game, { players: ["easy"] }).run().rows[0].jumps).toBe(3);
  const table = tableFor(game);
  table.send(table.display, "add_bot");
  table.start(1);
  table.run(500);
  expect(
    table
      .jump(33)
      .players.map(({ jumps }) => jumps)
      .sort(),
  ).toEqual([0, 3]);
});

test("the bot makes the move that an assist excuses, and no other", () => {
  const table = tableFor(make());
  const ids = [table.join(), table.join()];
  table.send(ids[0], "set_assists", { assists: ["no_jump"] });
  table.send(ids[1], "set_assists", { assists: ["no_plank"] });
  table.ready(...ids);
  table.jump(8000);
  expect(table.jump(33).players.map(({ jumps }) => jumps)).toEqual([1, 0]);
});

test("a secret goes to its own phones alone, and again to one that comes back", () => {
  const table = tableFor(
    make({
      teams: 2,
      view: () => "for all",
      own: ({ team }) => `plan ${team}`,
      step(_, { players, round, whisper }) {
        if (round.isNew)
          whisper(
            players.filter(({ team }) => team === 0),
            { type: "psst" },
          );
      },
    }),
  );
  const ids = table.start(3);
  table.run(500);
  const watcher = table.join({ evenMidGame: true });
  table.drop(ids[1]);
  table.comeBack(ids[1]);
  const hearers = (text) =>
    table
      .notices("message")
      .flatMap(({ to, message }) => (JSON.stringify(message).includes(text) ? [to.id ?? to] : []));
  expect(hearers("psst")).toEqual([ids[0], ids[2]]);
  expect(hearers("plan 0")).toEqual([ids[0], ids[2]]);
  expect(hearers("plan 1")).toEqual([ids[1], ids[1]]);
  expect(hearers("for all")).toEqual(["displays"]);
  expect(table.told("game:view", watcher).map(({ view }) => view.shown)).toEqual([undefined]);
});

describe("a mistake names the game and its cause", () => {
  test.each([
    [{ player: () => ({ jumps: 40_000 }) }, 'put 40000 in its column "jumps", which holds numbers up to ±32767'],
    [{ player: () => ({ jumps: 0, x: Number.NaN }), columns: { x: 0.1 } }, 'put NaN in its column "x"'],
    [{ player: () => ({ jumps: 0, mood: "sad" }), columns: { mood: ["glad"] } }, "which holds only glad"],
    [{ columns: { jmups: 1 } }, 'has a column "jmups", but no value of that name'],
    [{ columns: { place: 1 } }, 'has a column "place", a name that the kit or another column has taken'],
    [{ player: () => ({ jumps: 0, team: 1 }) }, 'gives players a "team"'],
    [{ moves: ["hop"] }, 'reads "hop", but the moves are run,'],
    [{ seconds: undefined }, "would never end"],
    [{ teams: 7 }, "needs 2, 3 or 4 `teams`"],
    [{ bot: undefined }, "has no `bot`"],
    [{ players: { min: 3, max: 2 } }, "needs `players`"],
    [{ score: () => undefined }, "gave undefined as a score"],
  ])("mistake %#", (rules, cause) => {
    const play = () => new Rehearsal(make(rules), idle(1)).run();
    expect(play).toThrow(GameMistake);
    expect(play).toThrow('The game "trial"');
    expect(play).toThrow(cause);
  });

  test("in a party, to everyone, and costs them only that game", () => {
    const game = make();
    const table = tableFor({ ...game, rows: (state) => game.rows(state).map((row) => ({ ...row, extra: 1 })) });
    table.start();
    table.run(100);
    expect(table.told("error")[0].message).toBe('The game "trial" sent "extra", which is not one of its columns.');
    expect(table.lobby.phase).toBe("lobby");
  });
});
