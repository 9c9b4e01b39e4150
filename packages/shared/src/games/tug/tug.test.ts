import { expect, test } from "vitest";
import { Table } from "../../../test/table.ts";
import { Rehearsal } from "../../kit/index.ts";
import { isHeave, TWIST_MS, tug } from "./tug.ts";

/** Plays to the end with one player for each of `styles`, and gives their places. */
function play(...styles) {
  const table = new Table({ game: tug });
  const ids = styles.map(() => table.join());
  for (const [index, id] of ids.entries()) table.send(id, "set_assists", { assists: styles[index].assists ?? [] });
  table.ready(...ids);
  table.jump(8000);
  for (let timeMs = 0; table.lobby.phase === "playing"; timeMs += 100) {
    for (const [index, { intensity = 0, jumps }] of styles.entries()) {
      table.send(ids[index], "phone:running_state", { intensity });
      if (jumps?.(timeMs)) table.send(ids[index], "phone:jump");
    }
    table.run(100);
  }
  const [{ standings }] = table.told("game:over");
  return ids.map((id) => standings.find(({ playerId }) => playerId === id).place);
}

const steady = { intensity: 0.7 };
const onTheCall = (timeMs) => isHeave(timeMs) && isHeave(timeMs + 200);

test("the side that runs harder wins, and shares first place", () => {
  expect(play(steady, { intensity: 0.9 }, steady, steady)).toEqual([2, 1, 2, 1]);
});

test("two against one is a draw when all work alike", () => {
  expect(play(steady, steady, steady)).toEqual([1, 1, 1]);
});

test("a jump on the call beats hammering Jump", () => {
  expect(play({ ...steady, jumps: () => true }, { ...steady, jumps: onTheCall })).toEqual([2, 1]);
});

test("one yank after the twist makes up for two before it", () => {
  const match = new Rehearsal(tug, { players: ["idle", "idle"] });
  match.run(3000).act(0, { jump: true }).run(4000).act(0, { jump: true });
  expect(match.run(TWIST_MS - 4000).places).toEqual([1, 2]);
  expect(match.act(1, { jump: true }).run().places).toEqual([1, 1]);
});

test("a player alone has to outpull the sandbag", () => {
  expect([play({}), play(steady)]).toEqual([[2], [1]]);
});

test("assists pull and heave for whoever cannot", () => {
  expect(play({ assists: ["auto_run", "no_jump"] }, steady)).toEqual([1, 2]);
});

test.each([
  ["too early, which costs them the call", [2000, 3000], ["early", "wait"]],
  ["on the call", [3000], ["heave", "yanked", "wait"]],
  ["just after a call, which leaves them the next", [300, 3000], ["heave", "yanked", "wait"]],
])("a player is told of a jump %s", (_, jumpsAtMs, cues) => {
  const table = new Table({ game: tug });
  const [id] = table.start(2);
  for (let timeMs = 0; timeMs < 4500; timeMs += 100) {
    if (jumpsAtMs.includes(timeMs)) table.send(id, "phone:jump");
    table.run(100);
  }
  expect(table.told("game:view", id).map(({ view }) => view.shown)).toEqual(["wait", ...cues]);
});
