import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import copycat from "./rules.ts";

/** Plays on to the players' next turn, and gives the gongs that the cat struck for it. */
function watch(game) {
  while (game.view().round.stage !== "watch") game.run(34);
  const from = game.told.length;
  while (game.view().round.stage === "watch") game.run(34);
  return game.told.slice(from).flatMap(({ event }) => (event.type === "struck" ? event.gong : []));
}
function strike(game, gongs, gapMs = 500) {
  for (const choice of gongs) game.run(gapMs).act(0, { choice }).run(34);
}

test("the sequence grows, ends backwards for double, and leaves time for a camera's pace", () => {
  const game = new Rehearsal(copycat, { players: ["idle"] });
  let before = [];
  for (const length of [2, 3, 5, 6, 7]) {
    const gongs = watch(game);
    expect(gongs).toHaveLength(length);
    expect(gongs.slice(0, before.length)).toEqual(before);
    strike(game, length === 7 ? gongs.toReversed() : gongs, 1300);
    before = gongs;
  }
  expect(game.rows[0].points).toBe(4 + 5 + 7 + 8 + 18);
  expect(game.run().timeMs).toBeLessThan(75_000);
});

test("a slip costs the rest of that round only, and a double tap is no slip", () => {
  const game = new Rehearsal(copycat, { players: ["idle", "idle"] });
  const [first, second] = watch(game);
  strike(game, [first, [0, 1, 2].find((gong) => gong !== first && gong !== second), second]);
  expect(game.rows[0]).toMatchObject({ points: 1, slipped: 1 });
  strike(game, [first, ...watch(game)]);
  expect(game.rows[0]).toMatchObject({ points: 6, slipped: 0 });
});

test("after the first round, no screen holds the answer during the players' turn", () => {
  const game = new Rehearsal(copycat, { players: ["idle"] });
  watch(game);
  watch(game);
  expect(game.view().shown).toEqual({ struck: null, tiles: [null, null, null] });
  expect(game.view(0).shown).toEqual({ done: 0, slipped: false, mayRetry: false });
});

test("two who copy everything share first place, however quick", () => {
  const game = new Rehearsal(copycat, { players: ["idle", "idle"] });
  const gongs = watch(game);
  strike(game, gongs);
  for (const choice of gongs) game.run(500).act(1, { choice }).run(34);
  expect(game.run().places).toEqual([1, 1]);
});

test("a crowd does not wait for someone who is away", () => {
  const lengthMs = (first) => new Rehearsal(copycat, { players: [first, ...Array(19).fill("hard")] }).run().timeMs;
  expect(lengthMs("idle") - lengthMs("hard")).toBeLessThan(2000);
});

test("at the gentler pace two wrong gongs are forgiven, even if tapped twice, and the third is not", () => {
  const game = new Rehearsal(copycat, { players: ["idle"], gentle: true });
  const gongs = watch(game);
  const [wrong, alsoWrong] = [0, 1, 2, 3].filter((gong) => !gongs.includes(gong));
  strike(game, [wrong, wrong]);
  expect(game.view(0).shown).toEqual({ done: 0, slipped: false, mayRetry: true });
  strike(game, [alsoWrong, gongs[0]]);
  expect(game.view(0).shown).toEqual({ done: 1, slipped: false, mayRetry: false });
  strike(game, [wrong]);
  expect(game.view(0).shown.slipped).toBe(true);
});
