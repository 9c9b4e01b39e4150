import { expect, test } from "vitest";
import { refusalOf, Table } from "../../../test/table.ts";
import { gameById } from "../../games/registry.ts";
import { HERO_IDS } from "../../heroes.ts";
import { setRoom } from "./membership.ts";
import { MAX_REGULARS } from "./regulars.ts";
import { roomSetupOf, setUpFromRoom } from "./room-setup.ts";

const ROOM = { id: "r", name: "4B", door: "room~door" };

function inRoom(options = { isCup: true }) {
  const table = new Table(options);
  setRoom(table.session, ROOM);
  return table;
}

/** The room's next party, by way of storage. */
function nextDay({ session }) {
  const setup = JSON.parse(JSON.stringify(roomSetupOf(session)));
  const table = inRoom(setup.game === "cup" ? { isCup: true, seed: 2 } : { game: gameById(setup.game), seed: 2 });
  setUpFromRoom(table.session, setup, 0);
  return table;
}

function sit(table, deviceKey, name, heroId) {
  const id = table.join({ deviceKey, name });
  if (heroId) expect(table.send(id, "select_hero", { heroId })).toBeUndefined();
  return id;
}

const returning = (table, deviceKey, name) => table.seat(table.join({ deviceKey, name }));

test("a room brings back its game, its rules, and how every game was set up", () => {
  const table = inRoom();
  const host = (type, data) => expect(table.send(table.display, type, data)).toBeUndefined();
  host("set_option", { name: "rounds", value: "8" });
  table.choose(table.display, "tug");
  host("add_bot", { skill: "hard" });
  host("set_player_count", { playerCount: 4 });
  host("set_admission", { admission: "ask" });
  host("set_code_hidden", { hidden: true });
  host("set_name_filter", { enabled: false });

  const again = nextDay(nextDay(table));
  expect(again.lobby).toMatchObject({ game: "tug", playerCount: 4, admission: "ask", codeHidden: true });
  expect(again.lobby.nameFilter).toBe(false);
  expect(again.session.seats.map(({ bot }) => bot)).toEqual(["hard"]);
  again.choose(again.display, "cup");
  expect(again.lobby.cup.rounds).toBe(8);
});

test("a returning phone gets its name, hero and pace, even after leaving and missing a day", () => {
  const table = inRoom();
  const [ivy] = [sit(table, "ivy", "Ivy", HERO_IDS[3]), sit(table, "bo", "Bo", HERO_IDS[0])];
  table.send(table.display, "set_player_assists", { playerId: ivy, assists: ["gentle"] });
  table.leave(ivy);
  const again = nextDay(nextDay(table));
  expect(returning(again, "ivy", "Typed elsewhere")).toMatchObject({
    name: "Ivy",
    heroId: HERO_IDS[3],
    assists: ["gentle"],
  });
  expect(returning(again, "new", "Cy")).toMatchObject({ name: "Cy", heroId: null });
});

test("a class of 40 gets every look back, whatever order it comes in", () => {
  const table = inRoom();
  const ids = Array.from({ length: 40 }, (_, n) => sit(table, `d${n}`, `Pupil ${n}`));
  for (const [n, id] of ids.entries()) table.send(id, "select_hero", { heroId: HERO_IDS[Math.floor(n / 5)] });
  const looks = ({ session }) => Object.fromEntries(session.seats.map((it) => [it.name, [it.heroId, it.shade]]));
  expect(new Set(Object.values(looks(table)).map(String)).size).toBe(40);
  const again = nextDay(table);
  for (let n = 39; n >= 0; n--) again.join({ deviceKey: `d${n}` });
  expect(looks(again)).toEqual(looks(table));
});

test("a regular's hero comes back from a bot, but not from a person, and is remembered meanwhile", () => {
  const table = inRoom();
  for (const [n, key] of ["ivy", "bo"].entries()) sit(table, key, key, HERO_IDS[n]);
  const again = nextDay(table);
  sit(again, "cy", "Cy", HERO_IDS[0]);
  again.send(again.display, "add_bot");
  again.session.seats.at(-1).heroId = HERO_IDS[1];
  expect(["ivy", "bo"].map((key) => returning(again, key).heroId)).toEqual([null, HERO_IDS[1]]);
  expect(new Set(again.session.seats.map(({ heroId }) => heroId)).size).toBe(4);
  expect(returning(nextDay(again), "ivy").heroId).toBe(HERO_IDS[0]);
});

test("a name that the host gave stays fixed, and a player's own is held to today's rules", () => {
  const table = inRoom();
  table.send(table.display, "set_name_filter", { enabled: false });
  const [ivy] = [sit(table, "ivy", "Ivy"), sit(table, "bo", "Rude Bo"), sit(table, "cy", "Cy")];
  table.send(table.display, "rename_player", { playerId: ivy, name: "Ivy K" });
  const again = nextDay(table);
  again.send(again.display, "set_name_filter", { enabled: true });
  const seat = returning(again, "ivy", "Queen");
  expect([seat.name, again.send(seat.playerId, "set_name", { name: "Queen" })]).toEqual(["Ivy K", "FORBIDDEN"]);
  expect(returning(again, "bo").name).not.toContain("Rude");
  again.send(again.display, "set_names_handed_out", { enabled: true });
  const { name } = returning(again, "cy", "Cy");
  expect(name).not.toBe("Cy");
  expect(returning(nextDay(again), "cy").name).toBe(name);
});

test("a locked room lets its regulars in, but nobody new and nobody who was removed", () => {
  const table = inRoom();
  const [, bo] = [sit(table, "ivy", "Ivy"), sit(table, "bo", "Bo")];
  table.send(table.display, "kick_player", { playerId: bo });
  table.send(table.display, "set_admission", { admission: "locked" });
  const again = nextDay(table);
  const refusals = ["ivy", "bo", "new", undefined].map((deviceKey) => refusalOf(() => again.join({ deviceKey })));
  expect(refusals).toEqual([undefined, "NOT_ADMITTED", "NOT_ADMITTED", "NOT_ADMITTED"]);
});

test("a room forgets whoever has stayed away longest, and a party with no room remembers nobody", () => {
  const [table, plain] = [inRoom(), new Table()];
  for (const each of [table, plain]) {
    each.join();
    for (let n = 0; n <= MAX_REGULARS; n++) each.leave(sit(each, `d${n}`, `Guest ${n}`));
  }
  const { regulars } = roomSetupOf(table.session);
  expect([regulars.length, regulars[0].name, plain.session.regulars]).toEqual([MAX_REGULARS, "Guest 1", []]);
});

test("a room keeps its people and its adult's phone, and a shared phone is not remembered as whoever last had it", () => {
  const table = inRoom();
  const [adult, shared] = [sit(table, "teacher", "Miss"), sit(table, "spare", "Spare")];
  table.send(table.display, "set_in_charge", { inCharge: "phone", playerId: adult });
  table.send(adult, "add_people", { names: ["Ivy", "Max"] });
  table.send(shared, "select_hero", { heroId: "inky" });
  const next = nextDay(table);
  sit(next, "spare");
  expect(next.lobby).toMatchObject({
    hostId: null,
    slots: [{ personId: table.lobby.people[0].personId, heroId: "inky" }],
  });
  expect(next.send(sit(next, "teacher"), "clear_people")).toBeUndefined();
  expect(next.lobby.slots).toMatchObject([{ name: "Spare", heroId: null }]);
});
