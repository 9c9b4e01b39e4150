import { expect, test } from "vitest";
import { Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { inheritSettings } from "./setups.ts";

// At a Table, the filter objects to any name with "Rude" in it.
const HANDED_OUT = /^[A-Z][a-z]+ [A-Z][a-z]+$/;
const namesAt = ({ lobby }) => [...lobby.slots, ...lobby.applicants].map(({ name }) => name);

test("a filtered name is replaced at the door, for an applicant too, and refused from a seat", () => {
  const table = new Table();
  const ada = table.join({ name: "Ada" });
  table.join({ name: "Rude1" });
  table.send(ada, "set_admission", { admission: "ask" });
  table.join({ name: "Rude2" });
  expect(table.send(ada, "set_name", { name: "Rude3" })).toBe("FORBIDDEN");
  expect(namesAt(table)).toEqual(["Ada", expect.stringMatching(HANDED_OUT), expect.stringMatching(HANDED_OUT)]);
});

test("switching the filter back on replaces the rude names of the seated, the waiting and the dozing", () => {
  const table = new Table();
  table.send(table.display, "set_name_filter", { enabled: false });
  const dozer = table.seat(table.join({ name: "Rude1" }));
  table.drop(dozer.playerId);
  table.jump(table.session.rules.idleTimeoutMs + table.session.rules.gameHoldMs);
  expect(table.session.dozers).toEqual([dozer]);
  table.join({ name: "Ada" });
  table.send(table.join(), "set_name", { name: "Rude2" });
  table.send(table.display, "set_admission", { admission: "ask" });
  table.join({ name: "Rude3" });
  expect(namesAt(table)).toEqual(["Ada", "Rude2", "Rude3"]);

  table.send(table.display, "set_name_filter", { enabled: true });
  table.join({ token: dozer.token });
  expect(namesAt(table)).toEqual(["Ada", ...Array(3).fill(expect.not.stringContaining("Rude"))]);
});

test("a name from the host is not filtered, and stays through asking, leaving and the filter coming on", () => {
  const table = new Table();
  const host = table.join({ name: "Ada" });
  const playerId = table.join({ name: "Bo", deviceKey: "bo's phone" });
  table.send(host, "rename_player", { playerId, name: "Rudell" });
  expect(table.send(playerId, "set_name", { name: "Bo" })).toBe("FORBIDDEN");
  table.leave(playerId);
  const again = table.join({ name: "Bo", deviceKey: "bo's phone" });
  expect(table.send(again, "set_name", { name: "Bo" })).toBe("FORBIDDEN");
  table.send(host, "set_name_filter", { enabled: true });
  expect(namesAt(table)).toEqual(["Ada", "Rudell"]);
});

test("a rename reaches the results that a reloaded screen is sent", () => {
  const table = new Table({ game: gameById("tug") });
  const [playerId] = table.start();
  while (table.lobby.phase === "playing") table.run(1000);
  table.send(table.display, "rename_player", { playerId, name: "Bo" });
  expect(table.told("game:over", table.openDisplay())[0].standings).toContainEqual(
    expect.objectContaining({ playerId, name: "Bo" }),
  );
});

test("Romp hands out a different name to everyone, once, until the host says otherwise", () => {
  const table = new Table();
  const ada = table.join({ name: "Ada" });
  table.send(ada, "set_names_handed_out", { enabled: true });
  table.join({ name: "Bo" });
  const names = namesAt(table);
  expect([...new Set(names)]).toEqual(Array(2).fill(expect.stringMatching(HANDED_OUT)));
  expect(table.send(ada, "set_name", { name: "Ada" })).toBe("FORBIDDEN");
  table.send(ada, "set_names_handed_out", { enabled: true });
  expect(namesAt(table)).toEqual(names);

  table.send(ada, "set_names_handed_out", { enabled: false });
  table.send(ada, "set_name", { name: "Ada" });
  expect(namesAt(table)).toEqual(["Ada", names[1]]);
});

test("a world's rude name is shown only with the filter off", () => {
  const world = { id: "w", name: "Rude Isle", seed: 1, ownerId: "a", saved: null };
  const table = new Table({ game: gameById("island"), world });
  expect(table.lobby.worldName).toBe("Our world");
  table.send(table.display, "set_name_filter", { enabled: false });
  expect(table.lobby.worldName).toBe("Rude Isle");
});

test("a display's next party keeps its rules for names, and the first release's gets the filter", () => {
  const table = new Table();
  const settings = { admission: "open", codeHidden: false, playerCount: null, games: [] };
  inheritSettings(table.session, { ...settings, nameFilter: false, namesHandedOut: true }, 0);
  expect(table.lobby).toMatchObject({ nameFilter: false, namesHandedOut: true });
  inheritSettings(table.session, settings, 0);
  expect(table.lobby).toMatchObject({ nameFilter: true, namesHandedOut: false });
});

test("the host gives anyone the gentler pace, between games", () => {
  const table = new Table();
  const [host, playerId] = [table.join(), table.join()];
  table.send(host, "set_player_assists", { playerId, assists: ["gentle"] });
  table.ready(host, playerId);
  table.jump(8000);
  expect(table.send(host, "set_player_assists", { playerId, assists: [] })).toBe("WRONG_PHASE");
  expect(table.seat(playerId).assists).toEqual(["gentle"]);
});
