import { expect, test } from "vitest";
import { newWorld, Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { MAX_NAME_CHARACTERS } from "../protocol/typed-text.ts";
import { inheritSettings } from "./setups.ts";

test.each([
  ["tug", null],
  ["island", newWorld()],
])("Dash has its course, bot and player count back after %s", (game, world) => {
  const table = new Table({ playerCount: 4 });
  const host = table.join();
  table.send(host, "set_option", { name: "difficulty", value: "hard" });
  table.send(host, "add_bot", { skill: "easy" });
  const { name, heroId } = table.lobby.slots[1];
  table.choose(host, game, world);
  table.choose(host, "dash");
  expect(table.lobby).toMatchObject({
    options: { difficulty: "hard" },
    slots: [{ playerId: host }, { bot: "easy", name, heroId, ready: true }, { playerId: null }, { playerId: null }],
  });
});

test("a remembered bot gives way to people who came meanwhile", () => {
  const table = new Table({ playerCount: 2 });
  const host = table.join();
  table.send(host, "add_bot");
  table.choose(host, "tug");
  table.join();
  table.choose(host, "dash");
  expect(table.lobby.slots.map(({ bot }) => bot)).toEqual([null, null]);
});

test("a party inherits the settings that still make sense", () => {
  const table = new Table();
  const games = [{ game: "dash", options: { difficulty: "impossible", colour: "red" }, bots: Array(5).fill("hard") }];
  inheritSettings(table.session, { admission: "locked", codeHidden: true, playerCount: 2, games }, 0);
  expect(table.lobby).toMatchObject({ admission: "locked", codeHidden: true, slots: Array(2).fill({ bot: "hard" }) });
  expect(table.lobby.options).toEqual(new Table().lobby.options);
});

test("no player count lets in more than the game takes", () => {
  const table = new Table({ game: { ...gameById("dash"), maxPlayers: 2 } });
  expect(table.send(table.display, "set_player_count", { playerCount: 3 })).toBe("INVALID_PAYLOAD");
  expect(table.send(table.display, "set_player_count", { playerCount: 2 })).toBeUndefined();
  expect(table.lobby).toMatchObject({ playerCount: 2, maxPlayers: 2 });
});

test("a name that somebody has is numbered, at the door and on a change", () => {
  const table = new Table();
  const long = "x".repeat(MAX_NAME_CHARACTERS);
  const ids = ["Alice", "ALICE", "Bo", long, long].map((name) => table.join({ name }));
  for (const id of [ids[0], ids[2]]) table.send(id, "set_name", { name: "Alice" });
  table.send(ids[0], "set_admission", { admission: "ask" });
  table.join({ name: "Alice" });
  const names = [...table.lobby.slots, ...table.lobby.applicants].map(({ name }) => name);
  expect(names).toEqual(["Alice", "ALICE 2", "Alice 3", long, `${long.slice(2)} 2`, "Alice 4"]);
});
