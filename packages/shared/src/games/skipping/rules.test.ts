import { expect, test } from "vitest";
import { Rehearsal, seeded } from "../../kit/index.ts";
import { planPasses, SPRINT_MS } from "./passes.ts";
import skipping from "./rules.ts";

/** Plays seat 0 through some passes. `movesFor` gives the moves for one, by their offset from it in ms. */
function play(count, movesFor, game = new Rehearsal(skipping, { players: ["idle"] })) {
  for (let done = 0; done < count && game.run(34).view().shown.pass; done++) {
    const { pass } = game.view().shown;
    for (const [offsetMs, move] of movesFor(pass))
      game.run(pass.atMs + offsetMs - game.timeMs).act(0, { [move]: true });
    game.run(pass.atMs + 270 - game.timeMs);
  }
  return game.run(34);
}
const trips = (game) => game.told.filter(({ event }) => event.type === "tripped").length;

test("a perfect player who is 200 ms late scores all that a punctual one does", () => {
  const [punctual, late] = [0, 200].map((lateMs) => play(99, ({ move }) => [[lateMs, move]]));
  expect([trips(punctual), trips(late)]).toEqual([0, 0]);
  expect(late.rows[0].points).toBe(punctual.rows[0].points);
});

test("four in a row earn a scoop, and a trip drops the scoops but keeps the points", () => {
  const game = play(5, ({ move }) => [[-100, move]]);
  expect(game.rows[0]).toMatchObject({ scoops: 2, points: 6 });
  expect(play(1, () => [], game).rows[0]).toMatchObject({ scoops: 1, points: 6 });
});

test("a crouch before a jump clears a low rope, and is caught by a high one", () => {
  const game = play(10, () => [
    [-300, "duck"],
    [-100, "jump"],
  ]);
  expect(trips(game)).toBe(2);
});

test("hammering the button clears nothing", () => {
  const game = play(3, () => [-900, -600, -300, 0].map((offsetMs) => [offsetMs, "jump"]));
  expect(trips(game)).toBe(3);
});

test("whatever the seed, the sprint starts on time and the last pass is judged before the clock runs out", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const passes = planPasses(seeded(seed));
    expect([passes.at(-6).fromMs, Math.round(passes.at(-1).atMs)]).toEqual([SPRINT_MS, 59_000]);
  }
});
