import { describe, expect, test } from "vitest";
import { NO_INPUT } from "../games/game.ts";
import { GAMES, gameById } from "../games/registry.ts";
import { asPlayerInput } from "./inputs.ts";

const TICK_MS = 1000 / 30;

/** Plays a match in which each seat is `lags[seat]` ticks away. With a `tape`, they repeat its moves that much later. */
function play(game, seed, lags, { tape = undefined, assists = [] } = {}) {
  const match = game.setup({ seed, options: {}, saved: null, playerCount: lags.length });
  const bots = lags.map((lag, seat) => {
    game.join(match, { playerId: `${seat}`, heroId: "zip", assists, delayMs: lag * TICK_MS });
    return game.bot(match, `${seat}`, "normal", seed + seat);
  });
  const [moves, told] = [[], []];
  for (let ticks = 0; !game.match.isOver(match); ticks++) {
    moves.push(bots.map((bot, seat) => (tape ? (tape[ticks - lags[seat]]?.[seat] ?? NO_INPUT) : asPlayerInput(bot()))));
    game.step(match, { dtMs: TICK_MS, inputOf: (id) => moves[ticks][id], emit: (event) => told.push(event) });
  }
  const about = (playerId) => told.filter((event) => event.playerId === playerId);
  return { moves, ranking: game.match.ranking(match), told: [undefined, "0", "1", "2", "3"].map(about) };
}

// Copycat's stages end when all are done, and so last longer with someone far away, which no tape can follow.
describe.each(["statues", "shape-wall", "skipping", "parade"].map(gameById))("$id", (game) => {
  test.each([1, 2, 3])("the same moves, made late from far away, earn the same scores and events (seed %i)", (seed) => {
    const near = play(game, seed, [0, 0, 0, 0]);
    const far = play(game, seed, [0, 3, 9, 9], { tape: near.moves });
    expect(far.ranking).toEqual(near.ranking);
    // The room plays on for a moment, until those behind have seen an early ending.
    for (const [index, told] of near.told.entries()) expect(far.told[index].slice(0, told.length)).toEqual(told);
  });
});

test("a stage that ends when all are done waits for those far away, and not for its clock", () => {
  const game = gameById("copycat");
  const [near, far] = [play(game, 1, [0, 0]), play(game, 1, [0, 9])];
  expect(far.ranking).toEqual(near.ranking);
  expect(far.moves.length - near.moves.length).toBeLessThanOrEqual(5 * 2 * 9 + 9);
});

test("an assist jumps as well for someone far away", () => {
  const options = { tape: [], assists: ["no_jump"] };
  const [near, far] = [0, 9].map((lag) => play(gameById("skipping"), 1, [lag], options).ranking);
  expect(near[0].score).toBeGreaterThan(0);
  expect(far).toEqual(near);
});

test.each(GAMES.filter(({ effort, id }) => effort && id !== "dash"))("$id ends with everyone far away", (game) => {
  expect(play(game, 1, [2, 6, 9, 9]).ranking).toHaveLength(4);
});
