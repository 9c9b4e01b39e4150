import { expect, test } from "vitest";
import { Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";

/** Plays to the end with a player at each intensity, and gives what they earned. */
function pointsOf(game, intensities, before = (_table, _ids) => {}) {
  const table = new Table({ game: gameById(game) });
  const ids = intensities.map(() => table.join());
  before(table, ids);
  table.ready(...ids);
  table.jump(8000);
  while (table.session.play) {
    for (const [index, id] of ids.entries()) table.send(id, "phone:running_state", { intensity: intensities[index] });
    table.run(200);
  }
  const [{ standings }] = table.told("game:over");
  const points = ids.map((id) => standings.find(({ playerId }) => playerId === id).points);
  expect(table.lobby.slots.map(({ score }) => score)).toEqual(points);
  return points;
}

test.each([
  ["a team's win is worth the team it beat", "tug", [1, 0.5, 1, 0.5, 1, 0.5, 1, 0.5], [5, 1, 5, 1, 5, 1, 5, 1]],
  ["a draw beats nobody", "tug", [0.5, 0.5, 0.5, 0.5], [1, 1, 1, 1]],
  ["if nobody moves, nobody scores", "tug", [0, 0, 0, 0], [0, 0, 0, 0]],
  ["a passenger on the winning team earns nothing", "tug", [1, 0.2, 0, 0.2], [3, 1, 0, 1]],
  ["nor does a loser who never pulled", "tug", [1, 0], [2, 0]],
  ["losing to the sandbag earns nothing", "tug", [0.2], [0]],
  ["a race pays each place, but not a runner who never moved", "dash", [0.6, 1, 0.8, 0], [2, 4, 3, 0]],
  ["those left together on the start line earn nothing", "dash", [1, 0, 0], [3, 0, 0]],
])("%s", (_, game, intensities, points) => {
  expect(pointsOf(game, intensities)).toEqual(points);
});

test("Auto-run is taking part, and a lane picked in the lobby is not", () => {
  const before = (table, [assisted, idle]) => {
    table.send(assisted, "set_assists", { assists: ["auto_run"] });
    table.send(idle, "phone:lane_position", { lane: 1 });
  };
  expect(pointsOf("tug", [0, 0], before)).toEqual([2, 0]);
});

test("arms left up in the lobby are not taking part, but moving one in play is", () => {
  const table = new Table({ game: gameById("tug") });
  const [mover, idler] = [table.join(), table.join()];
  const hold = (id, left) => table.send(id, "phone:input", { arms: { left, right: "down" }, graceMs: 2000 });
  for (const id of [mover, idler]) table.ready(id);
  while (table.lobby.phase !== "playing") {
    for (const id of [mover, idler]) hold(id, "up");
    table.run(500);
  }
  hold(mover, "side");
  hold(idler, "up");
  table.run(100);
  expect([...table.session.play.idlers.keys()]).toEqual([idler]);
});
