import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import statues from "./rules.ts";

function runUntil(game, gaze) {
  while (game.view().shown.gaze !== gaze) game.run(34);
  return game;
}
const caught = (game) => game.told.filter(({ event }) => event.type === "caught").map(({ event }) => event.playerId);

test("whoever stops as the giant looks keeps their ground, and whoever fidgets is sent back", () => {
  const game = new Rehearsal(statues, { players: ["idle", "idle"] }).act(0, { run: 1 }).act(1, { run: 1 });
  runUntil(game, "looking").run(200).act(0, {}).act(1, { motion: 0.5 });
  const [{ distanceM }] = game.rows;
  game.run(1000);
  expect(caught(game)).toEqual(["player 2"]);
  expect(game.rows.map((row) => Math.round(distanceM - row.distanceM))).toEqual([0, 12]);
});

test("a feint looks like any other turn on every screen, and catches nobody", () => {
  const game = new Rehearsal(statues, { players: ["hard"], seed: 3 });
  const gazes = [];
  while (!game.run(100).isOver) {
    expect(JSON.stringify([game.view(), game.view(0)])).not.toContain("feint");
    if (gazes.at(-1) !== game.view().shown.gaze) gazes.push(game.view().shown.gaze);
  }
  expect(gazes.join(" ")).toContain("turning away");
});
