import { expect, test } from "vitest";
import { madeUpGame } from "../../test/cup-table.ts";
import { Table } from "../../test/table.ts";
import { LAST_CALL_MS } from "./countdown.ts";

const tableFor = (more) => new Table({ game: madeUpGame("trio", { minPlayers: 3, ...more }) });
const cast = (table) => table.lobby.slots.map(({ bot, fillsIn }) => (fillsIn ? "fill-in" : (bot ?? "person")));

test("bots fill the seats that a match is short of, and go again when people come", () => {
  const table = tableFor();
  const ann = table.join();
  expect(table.lobby.playersNeeded).toBe(0);
  table.ready(ann);
  expect(cast(table)).toEqual(["person", "fill-in", "fill-in"]);
  expect(table.lobby.waitingForOthers).toBe(true);

  table.ready(table.join());
  table.jump(3000);
  expect(cast(table)).toEqual(["person", "person", "fill-in"]);
  expect(table.lobby.slots.every(({ playing }) => playing)).toBe(true);
});

test("the host's bots count, and someone who only watches does not", () => {
  const table = tableFor();
  const [ann] = [table.join(), table.join()];
  table.send(ann, "add_bot", { skill: "hard" });
  table.ready(ann);
  table.send(ann, "start_game");
  table.jump(3000);
  expect(cast(table)).toEqual(["person", "person", "hard", "fill-in"]);
  expect(table.lobby.slots.map(({ playing }) => playing)).toEqual([true, false, true, true]);
});

test("a game with no bots waits, says for how many, and cannot be started short", () => {
  const table = tableFor({ bot: undefined });
  const [ann, bob] = [table.join(), table.join()];
  table.ready(ann, bob);
  expect(table.lobby).toMatchObject({ phase: "lobby", playersNeeded: 1 });
  const cy = table.join();
  table.jump(LAST_CALL_MS);
  expect(table.lobby).toMatchObject({ phase: "lobby", playersNeeded: 0, startsInSeconds: null });
  expect(table.send(ann, "start_game")).toBe("WRONG_PHASE");
  expect(table.send(ann, "set_player_count", { playerCount: 2 })).toBe("INVALID_PAYLOAD");

  table.ready(cy);
  table.send(ann, "start_game");
  table.leave(bob);
  expect(table.lobby).toMatchObject({ phase: "lobby", playersNeeded: 1 });
});

test("a game that needs a phone each neither takes nor waits for someone at the big screen", () => {
  const table = tableFor({ needsPhone: true, minPlayers: 1 });
  const [ann, keys] = [table.join(), table.join()];
  table.ready(keys);
  table.send(keys, "set_plays_with", { playsWith: "screen" });
  expect(table.send(keys, "set_ready", { ready: true })).toBe("WRONG_PHASE");
  table.ready(ann);
  table.jump(3000);
  expect(table.lobby.slots.map(({ playing }) => playing)).toEqual([true, false]);
});
