import { expect, test } from "vitest";
import { Rehearsal, seeded } from "../../kit/index.ts";
import { LEVELS, planHerd } from "./herds.ts";
import headCount from "./rules.ts";

function runUntil(game, stage) {
  while (game.view().round.stage !== stage) game.run(34);
  return game;
}

test("the answer is what a watcher would count, and nobody leaves the barn before going in", () => {
  for (let seed = 1; seed <= 200; seed++) {
    for (const level of LEVELS) {
      const { dashes, answer, lowest } = planHerd(seeded(seed), level);
      const counted = dashes.filter(({ kind }) => kind === level.kind);
      const [came, left] = [counted.filter(({ from }) => from !== 0), counted.filter(({ from }) => from === 0)];
      expect(came.length - left.length).toBe(answer);
      expect([0, 1, 2, 3]).toContain(answer - lowest);
      expect(lowest).toBeGreaterThan(0);
      expect(Math.max(...dashes.map(({ untilMs }) => untilMs))).toBeLessThanOrEqual(1000 * level.seconds);
      for (const [gone, { fromMs }] of left.entries())
        expect(came.filter(({ untilMs }) => untilMs <= fromMs).length).toBeGreaterThan(gone);
    }
  }
});

test("no other screen can tell what someone answered until the count", () => {
  const seenAfter = (choice) => {
    const game = runUntil(new Rehearsal(headCount, { players: ["idle", "idle"] }), "ask");
    game.act(0, { choice }).run(3000);
    return [game.view(), game.view(1), game.rows, game.told];
  };
  for (const choice of [1, 2, 3]) expect(seenAfter(choice)).toEqual(seenAfter(0));
});

test("a right answer scores, one more if it came in a body's time, and one that is one off scores 1", () => {
  const game = new Rehearsal(headCount, { players: Array(4).fill("idle") });
  const answer = game.run(6000).view().shown.dashes.length;
  const choice = answer - runUntil(game, "ask").view().shown.lowest;
  const near = Math.abs(choice - 1);
  game.act(1, { choice: near }).act(2, { choice: near }).run(2200);
  game.act(0, { choice }).run(1000).act(1, { choice });
  const { rows } = runUntil(game, "tell").run(100);
  expect(rows.map(({ points }) => points)).toEqual([3, 2, 1, 0]);
});
