import { describe, expect, test } from "vitest";
import { Group, NAMES } from "../../../test/group.ts";
import { brokenPromises } from "../../../test/promises.ts";
import { RULES } from "../../../test/table.ts";
import { between, chance, pick, seeded } from "../../random.ts";
import { arrive } from "../presence.ts";
import { peopleToKeep, takeKeptPeople } from "./people.ts";

const spread = (counts) => Math.max(...counts) - Math.min(...counts);

test("the first on the list are called to the devices, each of which has a number of its own kind", () => {
  const group = new Group({ people: 6, phones: 2 });
  const pad = group.join();
  group.send(pad, "set_plays_with", { playsWith: "screen", device: "gamepad" });
  expect(group.lobby.slots).toMatchObject([
    { name: "Ivy", device: "phone", deviceNumber: 1, turnState: "called" },
    { name: "Max", device: "phone", deviceNumber: 2, turnState: "called" },
    { name: "Leo", device: "gamepad", deviceNumber: 1, turnState: "called" },
  ]);
  expect(group.lobby.people.filter(({ isNext }) => isNext).map(({ name }) => name)).toEqual(["Zoe", "Sam", "Ada"]);
});

test("name, hero, pace, team and points follow the person, and the next on that phone inherits none", () => {
  const group = new Group({ people: 4, phones: 2 });
  const [yellow] = group.phones;
  group.send(yellow, "select_hero", { heroId: "inky" });
  group.send(yellow, "set_assists", { assists: ["gentle"] });
  group.host("set_player_team", { playerId: yellow, team: 1 });
  group.host("rename_player", { playerId: yellow, name: "Ivy B" });
  group.playMatch("Ivy B");
  expect(group.told("game:over").at(-1).standings[0]).toMatchObject({ personId: group.idOf("Ivy B"), points: 2 });
  expect(group.holders).toEqual(["Ivy B", "Max"]);

  group.jump(20_000);
  expect(group.lobby.slots[0]).toMatchObject({ name: "Leo", heroId: "zip", assists: [], team: null, score: 0 });
  expect(group.lobby.slots[0].takenOverFrom).toBe("Ivy B");
  group.playTurn();
  const ivy = group.lobby.slots.find(({ name }) => name === "Ivy B");
  expect(ivy).toMatchObject({ heroId: "inky", assists: ["gentle"], team: 1, score: 2 });
  expect(group.send(ivy.playerId, "set_name", { name: "Boss" })).toBe("FORBIDDEN");
});

test("someone whose hero is taken borrows another, and has their own back next time", () => {
  const group = new Group({ people: 2, phones: 1 });
  group.send(group.phones[0], "select_hero", { heroId: "inky" });
  group.host("next_turn");
  group.send(group.phones[0], "select_hero", { heroId: "inky" });
  const second = group.join();
  expect(group.lobby.slots.map(({ heroId }) => heroId)).toEqual(["inky", "zip"]);
  group.playTurn();
  group.leave(second);
  group.host("next_turn");
  expect(group.lobby.slots).toMatchObject([{ name: "Ivy", heroId: "inky" }]);
});

test("eight people who pick no hero have one each in the first standings", () => {
  const group = new Group({ people: 8, phones: 2 });
  group.playMatch("Ivy");
  expect(new Set(group.lobby.people.map(({ heroId }) => heroId))).toEqual(new Set(group.lobby.heroes));
});

test("the last players cannot keep the phones by asking for a rematch, even with the host's Start now", () => {
  const group = new Group({ people: 4, phones: 2 });
  group.playMatch();
  group.ready(group.phones[0]);
  group.host("start_game");
  group.jump(3000);
  expect(group.lobby.phase).toBe("lobby");
  expect(group.holders).toEqual(["Leo", "Zoe"]);
});

test("a game that is cut short uses nobody's turn, and sitting one out does", () => {
  const group = new Group({ people: 4, phones: 2 });
  group.ready(...group.phones);
  group.jump(3000);
  group.host("end_game");
  expect(group.holders).toEqual(["Ivy", "Max"]);
  group.ready(group.phones[0]);
  group.host("start_game");
  group.jump(3000);
  group.finish();
  group.jump(20_000);
  expect(group.holders).toEqual(["Leo", "Zoe"]);
});

describe("everyone plays about as often", () => {
  test.each([
    [6, 2],
    [7, 3],
    [5, 4],
    [3, 1],
    [30, 4],
    [40, 7],
  ])("%i people on %i phones are never more than one turn apart, and wait evenly", (people, phones) => {
    const group = new Group({ people, phones });
    const turns = Array.from({ length: 60 }, () => group.playTurn());
    const names = NAMES.slice(0, people);
    for (let end = 1; end <= turns.length; end++) {
      const played = turns.slice(0, end).flat();
      expect(spread(names.map((name) => played.filter((it) => it === name).length))).toBeLessThanOrEqual(1);
    }
    const waits = names.flatMap((name) => {
      const own = turns.flatMap((players, turn) => (players.includes(name) ? turn : []));
      return own.slice(1).map((turn, index) => turn - own[index] - 1);
    });
    expect(Math.max(...waits)).toBeLessThanOrEqual(Math.ceil(people / phones) + 1);
  });

  test("six on two phones do not always meet the same opponent", () => {
    const group = new Group({ people: 6, phones: 2 });
    const pairs = Array.from({ length: 30 }, () => group.playTurn().sort().join());
    expect(new Set(pairs).size).toBeGreaterThan(6);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])("with people and devices coming and going (seed %i)", (seed) => {
    const random = seeded(seed);
    const group = new Group({ people: 12, phones: 3, seed });
    const always = NAMES.slice(0, 6);
    const played = [];
    for (let turn = 0; turn < 60; turn++) {
      const visitor = group.lobby.people[Math.floor(between(random, 6, 12))];
      if (chance(random, 0.4)) group.host("edit_person", { personId: visitor.personId, isHere: !visitor.isHere });
      const phone = pick(random, group.phones);
      if (group.phones.length > 1 && chance(random, 0.3)) pick(random, [group.drop, group.leave])(phone);
      const away = group.lobby.slots.find(({ connected }) => !connected);
      if (away && chance(random, 0.5)) group.comeBack(away.playerId);
      else if (group.lobby.slots.length < 5 && chance(random, 0.35)) group.join();
      played.push(...group.playTurn());
      expect(brokenPromises(group)).toEqual([]);
      // A phone that drops with someone called to it sets them one turn further back, until the next call.
      expect(spread(always.map((name) => played.filter((it) => it === name).length))).toBeLessThanOrEqual(2);
    }
    const most = Math.max(...always.map((name) => played.filter((it) => it === name).length));
    expect(most).toBeGreaterThan(8);
    for (const name of NAMES.slice(6, 12))
      expect(played.filter((it) => it === name).length).toBeLessThanOrEqual(most + 1);
  });

  test("someone who comes late plays soon, and does not then play every game to catch up", () => {
    const group = new Group({ people: 4, phones: 2 });
    for (let turn = 0; turn < 10; turn++) group.playTurn();
    group.host("add_people", { names: ["Late"] });
    const turns = Array.from({ length: 10 }, () => group.playTurn());
    expect(turns.findIndex((players) => players.includes("Late"))).toBeLessThanOrEqual(2);
    expect(turns.flat().filter((name) => name === "Late")).toHaveLength(4);
  });

  test("two teams are called evenly", () => {
    const group = new Group({ people: 6, phones: 0 });
    for (const [index, { personId }] of group.lobby.people.entries())
      group.host("edit_person", { personId, team: index < 3 ? 0 : 1 });
    group.join();
    group.join();
    for (let turn = 0; turn < 9; turn++) {
      expect(group.lobby.slots.map(({ team }) => team).sort()).toEqual([0, 1]);
      group.playTurn();
    }
  });
});

describe("whose a device is", () => {
  test("with a phone each, everyone gets the one that has their name, with what it had won, and keeps it", () => {
    const group = new Group({ people: 0, phones: 0 });
    const [max, ivy] = [group.join({ name: "max" }), group.join({ name: "Ivy" })];
    group.playTurn("max");
    group.host("add_people", { names: ["Ivy", "Max", "Leo"] });
    const leo = group.join({ name: "Leo" });
    expect(group.lobby.people).toMatchObject([{ playerId: ivy }, { playerId: max, score: 2 }, { playerId: leo }]);
    group.playMatch();
    group.drop(max);
    group.jump(20_000);
    expect(group.holders).toEqual(["Max", "Ivy", "Leo"]);
  });

  test("a phone that has someone's name takes them from one that they were only called to", () => {
    const group = new Group({ people: 2, phones: 1 });
    group.join({ name: "Ivy" });
    expect(group.holders).toEqual(["Max", "Ivy"]);
    group.join({ name: "Ivy" });
    expect(group.holders).toEqual(["Max", "Ivy", "Ivy 2"]);
  });

  test("whoever picks a phone up may say who they are, but not jump the line or take someone's seat", () => {
    const group = new Group({ people: 5, phones: 2 });
    const [yellow, blue] = group.phones;
    group.playTurn();
    const claim = (phone, name) => group.send(phone, "claim_person", { personId: group.idOf(name) });
    expect(claim(yellow, "Ivy")).toBe("FORBIDDEN");
    expect(claim(blue, "Zoe")).toBeUndefined();
    expect(claim(yellow, "Zoe")).toBe("FORBIDDEN");
    expect(claim(yellow, "Sam")).toBeUndefined();
    expect(group.lobby.slots).toMatchObject([
      { name: "Sam", turnState: "answered" },
      { name: "Zoe", turnState: "answered" },
    ]);
  });

  test("a device of someone's own is never passed on, even after it has dozed", () => {
    const group = new Group({ people: 4, phones: 2 });
    const { token } = group.seat(group.phones[0]);
    group.host("edit_person", { personId: group.idOf("Ivy"), hasOwnDevice: true });
    expect([1, 2, 3].map(() => group.playTurn())).toEqual([
      ["Ivy", "Max"],
      ["Ivy", "Leo"],
      ["Ivy", "Zoe"],
    ]);
    group.jump(RULES.idleTimeoutMs);
    expect(group.seat(group.join({ token })).name).toBe("Ivy");
  });

  test("nobody in the room is called to a far-away friend's, whether or not the friend is on the list", () => {
    const group = new Group({ people: 4, phones: 1 });
    for (const name of ["Gran", "Zoe"])
      arrive(group.session, { role: "display", seatToken: group.seat(group.join({ name })).token }, group.nowMs);
    expect([1, 2, 3].map(() => group.playTurn())).toEqual(["Ivy", "Max", "Leo"].map((name) => [name, "Gran", "Zoe"]));
  });

  test("clearing the list gives each device its own name and points back", () => {
    const group = new Group({ people: 0, phones: 0 });
    group.join({ name: "Dad" });
    group.join({ name: "Gran" });
    group.playTurn("Dad");
    group.host("add_people", { names: NAMES.slice(0, 3) });
    group.playTurn("Max");
    group.host("clear_people");
    expect(group.lobby.slots).toMatchObject([
      { name: "Dad", score: 2, personId: null },
      { name: "Gran", personId: null },
    ]);
  });
});

describe("the list", () => {
  test("holds forty, and a longer one is refused whole", () => {
    const group = new Group({ people: 39, phones: 0 });
    expect(group.host("add_people", { names: ["New", "Newer"] })).toBe("SESSION_FULL");
    expect(group.host("add_people", { names: ["IVY", "さくら", "さくら"] })).toBeUndefined();
    expect(group.lobby.people.map(({ name }) => name)).toEqual([...NAMES.slice(0, 39), "さくら"]);
    expect(group.host("edit_person", { personId: group.idOf("Max"), name: "ivy" })).toBe("INVALID_PAYLOAD");
  });

  test("outlasts the last device, and goes to another party as JSON", () => {
    const group = new Group({ people: 3, phones: 1 });
    group.send(group.phones[0], "select_hero", { heroId: "bolt" });
    group.host("edit_person", { personId: group.idOf("Ivy"), isGentle: true });
    group.leave(group.phones[0]);
    expect(group.session.ended).toBe(false);

    const next = new Group({ people: 0, phones: 0 });
    takeKeptPeople(next.session, JSON.parse(JSON.stringify(peopleToKeep(group.session))));
    next.join();
    expect(next.lobby.slots).toMatchObject([{ personId: group.idOf("Ivy"), heroId: "bolt", assists: ["gentle"] }]);
  });
});
