import * as fc from "fast-check";
import { expect, test } from "vitest";
import { brokenPromises } from "../../test/promises.ts";
import { newWorld, RULES, refusalOf, Table } from "../../test/table.ts";
import { HERO_IDS } from "../heroes.ts";

const ACTIONS = {
  join: (table) => table.join(),
  joinOnKnownDevice: (table, _id, n) => table.join({ deviceKey: `device${n % 4}` }),
  watch: (table) => table.watch(),
  drop: (table, id) => table.drop(id),
  comeBack: (table, id) => table.seat(id)?.bot === null && table.comeBack(id),
  leave: (table, id) => table.leave(id),
  pick: (table, id, n) => table.send(id, "select_hero", { heroId: HERO_IDS[n % 3] }),
  ready: (table, id) => table.seat(id) && table.ready(id),
  kick: (table, id) => table.send(table.display, "kick_player", { playerId: id }),
  handOver: (table, id) => table.send(table.display, "transfer_host", { playerId: id }),
  addBot: (table) => table.send(table.display, "add_bot"),
  start: (table) => table.send(table.display, "start_game"),
  end: (table) => table.send(table.display, "end_game"),
  count: (table, _id, n) => table.send(table.display, "set_player_count", { playerCount: n % 9 || null }),
  admission: (table, _id, n) => table.send(table.display, "set_admission", { admission: n % 2 ? "open" : "ask" }),
  admit: (table) => table.send(table.display, "admit_player", { playerId: table.lobby.applicants[0]?.playerId ?? "x" }),
  choose: (table, id, n) => (n % 2 ? table.choose(id, "dash") : table.choose(id, "island", newWorld())),
  dropDisplay: (table) => table.drop(table.display),
  openDisplay: (table) => table.openDisplay(),
  wait: (table, _id, n) => table.jump([33, 3000, 8000, 61_000, 301_000, 850_000][n % 6]),
};

const names = [...Object.keys(ACTIONS), "join", "join", "join", "ready", "ready", "ready"];
const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(99), fc.nat(99)), { minLength: 20, maxLength: 80 });

test("no run of joins, drops, returns, picks, kicks and clock jumps breaks the session", async () => {
  const phasesSeen = new Set();
  await fc.assert(
    fc.property(steps, (run) => {
      const table = new Table();
      for (const [name, who, n] of run) {
        if (table.session.ended) break;
        const people = table.session.seats.filter(({ bot }) => bot === null || name === "kick");
        refusalOf(() => ACTIONS[name](table, people[who % people.length]?.playerId ?? "nobody", n));
        expect(brokenPromises(table)).toEqual([]);
        phasesSeen.add(`${table.lobby.game} ${table.lobby.phase}`);
      }
      const { seats, displays } = table.session;
      for (const id of [
        ...seats.filter(({ bot }) => !bot).map(({ playerId }) => playerId),
        ...displays.map(({ id }) => id),
      ])
        table.drop(id);
      table.jump(RULES.gameHoldMs);
      table.jump(RULES.lobbyHoldMs);
      expect(table.session.ended).toBe(true);
    }),
    { seed: 20_261, numRuns: 400 },
  );
  expect([...phasesSeen]).toEqual(expect.arrayContaining(["dash countdown", "dash playing", "island playing"]));
});
