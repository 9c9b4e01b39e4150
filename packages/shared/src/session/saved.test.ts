import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CupTable, MADE_UP_GAMES } from "../../test/cup-table.ts";
import { newWorld, refusalOf, Table } from "../../test/table.ts";
import { Offer } from "../games/offer.ts";
import { gameById } from "../games/registry.ts";
import { REGATHER_MS } from "./countdown.ts";
import { MAX_FORMER_SEATS } from "./former-seats.ts";
import { arrive } from "./presence.ts";
import { restoreSession, saveSession } from "./saved.ts";

const textOf = (table) => JSON.stringify(saveSession(table.session, table.nowMs));

/** As a new process does it, on a clock that has started again. Gives each member's token, by id. */
function restart(table, offer = table.session.offer) {
  const { id, rules, mint, world, isRudeName, seats, dozers, audience, displayToken } = table.session;
  const tokens = Object.fromEntries([
    ...[...seats, ...dozers].map(({ playerId, token }) => [playerId, token]),
    ...Array.from(audience.fans.values(), (fan) => [fan.id, fan.token]),
  ]);
  const saved = JSON.parse(textOf(table));
  const game = offer.find(saved.game) ?? offer.games[0];
  table.nowMs = 5;
  const setup = { id, rules, mint, world, isRudeName, offer, game, playerCount: null, seed: 99 };
  table.session = restoreSession(saved, setup, table.nowMs);
  return {
    tokens,
    display: () => arrive(table.session, { role: "display", token: displayToken }, table.nowMs),
    back: (playerId) => table.join({ token: tokens[playerId] }),
  };
}

test("a lobby comes back with its seats, heroes, host, bots and settings", () => {
  const table = new Table();
  const [ann, bo] = ["Ann", "Bo"].map((name) => table.join({ name }));
  table.send(ann, "select_hero", { heroId: "tuck" });
  for (const [type, data] of [
    ["add_bot", { skill: "hard" }],
    ["set_admission", { admission: "locked" }],
    ["set_code_hidden", { hidden: true }],
    ["set_name_filter", { enabled: false }],
    ["transfer_host", { playerId: bo }],
  ])
    expect(table.send(ann, type, data)).toBeUndefined();
  const before = table.lobby;

  const { display, back, tokens } = restart(table);
  expect([display(), back(ann), back(bo)]).toEqual([table.display, ann, bo]);
  expect(table.lobby).toEqual(before);
  expect(table.seat(ann).token).toBe(tokens[ann]);
});

test("a save holds no token, and what it holds in their place opens nothing", () => {
  const table = new Table();
  const [ann, bo] = [table.join(), table.join()];
  table.join({ audience: true });
  table.send(ann, "request_handover");
  table.send(ann, "kick_player", { playerId: bo });
  expect(textOf(table)).not.toMatch(/token\d/);

  const hashes = textOf(table).match(/sha256:\w+/g);
  expect(hashes).toHaveLength(5);
  restart(table);
  for (const token of hashes) {
    for (const arrival of [{ token }, { handover: token }, { role: "display", token }]) {
      expect(refusalOf(() => table.join(arrival))).toBe("INVALID_TOKEN");
    }
  }
});

test("tokens outlast a second restart that came before their people did", () => {
  const table = new Table();
  const ann = table.join();
  const { back, display } = restart(table);
  restart(table);
  expect([back(ann), display()]).toEqual([ann, table.display]);
});

test("a handover still works, someone removed is still told so, and a device with no token gets a new one", () => {
  const table = new Table();
  const [ann, bo, cy] = [table.join(), table.join(), table.join({ deviceKey: "cy" })];
  table.send(ann, "request_handover");
  const [{ handover }] = table.told("handover");
  const removed = table.seat(bo).token;
  table.send(ann, "kick_player", { playerId: bo });

  restart(table);
  expect(table.join({ handover })).toBe(ann);
  expect(() => table.join({ token: removed })).toThrow(expect.objectContaining({ reason: "removedByHost" }));
  expect(table.join({ deviceKey: "cy" })).toBe(cy);
  expect(table.comeBack(cy)).toBe(cy);
});

test("a race is run again, once those who were in it are back", () => {
  const table = new Table();
  const [ann, bo] = table.start();
  table.run(1000);
  const { display, back } = restart(table);
  display();
  back(ann);
  table.jump(REGATHER_MS - 1);
  expect(table.lobby.phase).toBe("lobby");
  back(bo);
  table.jump(3000);
  expect(table.lobby).toMatchObject({ phase: "playing", slots: [{ playing: true }, { playing: true }] });
});

test("a phone that does not come back holds the race up only for a while", () => {
  const table = new Table();
  const [ann] = table.start();
  const { display, back } = restart(table);
  display();
  back(ann);
  table.jump(REGATHER_MS);
  table.jump(8000);
  expect(table.lobby).toMatchObject({ phase: "playing", slots: [{ playing: true }, { playing: false }] });
});

test("whoever was on the island is on it again as soon as they are back", () => {
  const table = new Table({ game: gameById("island"), world: newWorld() });
  const [ann] = table.start();
  restart(table).back(ann);
  expect(table.seat(ann).playing).toBe(true);
});

test("the audience keeps its queue, and a huge one is cut to those with most to lose", () => {
  const table = new Table({ playerCount: 1 });
  table.join();
  for (let count = 0; count < MAX_FORMER_SEATS; count++) table.join({ audience: true, wantsSeat: false });
  const queue = [1, 2].map(() => table.join({ audience: true, wantsSeat: true }));
  const { back } = restart(table);
  expect(table.session.audience.fans.size).toBe(MAX_FORMER_SEATS);
  expect(queue.toReversed().map((id) => table.session.audience.fans.get(back(id)).place)).toEqual([2, 1]);
});

test("a party whose game is no longer on offer becomes a Cup, with everyone in it", () => {
  const table = new Table();
  const ids = table.start();
  const { back } = restart(table, new Offer(MADE_UP_GAMES));
  expect(ids.map(back)).toEqual(ids);
  expect(table.lobby).toMatchObject({ game: "opener", phase: "lobby", cup: { stage: "opening" } });
});

test("a Cup restarted at any moments keeps its place and points, and ends with every round scored once", () => {
  const moments = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(moments, fc.integer({ min: 1, max: 3 }), (restarts, size) => {
    const table = new CupTable();
    table.host("set_option", { name: "rounds", value: "3" });
    const ids = Array.from({ length: size }, () => table.join());
    table.ready(...ids);
    const standing = ({ lobby: { slots, cup, game } } = table) => ({
      game,
      scored: cup.roundsScored,
      choices: cup.choices,
      points: slots.filter(({ bot, cupPoints }) => !bot || cupPoints > 0).map((it) => [it.name, it.cupPoints]),
    });
    const step = () => {
      table.send(ids[0], "phone:input", { intensity: 1 });
      table.jump(table.session.play ? 100 : 1000);
    };
    for (const steps of restarts) {
      for (let count = 0; count < steps && table.cup.stage !== "finale"; count++) step();
      const before = standing();
      const { display, back } = restart(table);
      for (const id of ids) back(id);
      display();
      expect(standing()).toEqual(before);
    }
    for (let count = 0; count < 500 && table.cup.stage !== "finale"; count++) step();
    expect(table.session.cup.records[ids[0]].results).toHaveLength(3);
    expect(new Set(table.session.cup.records[ids[0]].results.map(({ game }) => game)).size).toBe(3);
  });
  fc.assert(property, { seed: 18, numRuns: 60 });
});

test("a group comes back with its adult's phone, whose token is not saved, and with whose turn it is", () => {
  const table = new Table();
  const [adult, child] = [table.join(), table.join()];
  table.send(adult, "set_in_charge", { inCharge: "phone" });
  table.send(adult, "add_people", { names: ["Ivy", "Max", "Leo"] });
  table.send(adult, "next_turn");
  const [{ token }, { people }] = [table.session.adult, table.lobby];
  expect(textOf(table)).not.toContain(`"${token}"`);
  restart(table).back(child);
  expect(table.lobby).toMatchObject({ inCharge: "phone", hostId: null, people, slots: [{ name: "Max" }] });
  expect(table.send(table.join({ token }), "next_turn")).toBeUndefined();
});
