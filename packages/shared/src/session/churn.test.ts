import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CupTable, GAME_MS } from "../../test/cup-table.ts";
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

const CUP_ACTIONS = {
  ...ACTIONS,
  choose: (table, id, n) => table.choose(id, ["cup", "cup", "duel", "crews", "secrets"][n % 5]),
  vote: (table, id, n) => table.send(id, "vote_game", { game: table.cup?.choices[n % 3] ?? "none" }),
  playWith: (table, id, n) => table.send(id, "set_plays_with", { playsWith: n % 2 ? "screen" : "touch" }),
  pause: (table, _id, n) => table.host("set_paused", { paused: n % 3 === 0 }),
  pace: (table, _id, n) => table.host("set_option", { name: "pace", value: n % 3 ? "auto" : "host" }),
  rounds: (table, _id, n) => table.host("set_option", { name: "rounds", value: n % 3 ? "3" : "8" }),
  moveOn: (table, _id, n) => table.host(["skip_game", "next_round", "next_round", "end_cup"][n % 4]),
  play: (table) => (table.session.play ? table.run(GAME_MS + 50) : table.jump(13_000)),
};

/** Gives every game and phase, and every stage of a Cup, that was reached. `often` are the likelier actions. */
async function churn(actions, often, openTable, numRuns) {
  const name = fc.constantFrom(...Object.keys(actions), ...often);
  const steps = fc.array(fc.tuple(name, fc.nat(99), fc.nat(99)), { minLength: 20, maxLength: 80 });
  const seen = new Set();
  await fc.assert(
    fc.property(steps, (run) => {
      const table = openTable();
      const { session } = table;
      for (const [name, who, n] of run) {
        if (session.ended) break;
        const people = session.seats.filter(({ bot }) => bot === null || name === "kick");
        const before = session.play;
        refusalOf(() => actions[name](table, people[who % people.length]?.playerId ?? "nobody", n));
        expect(brokenPromises(table)).toEqual([]);
        if (session.play && !before)
          expect(session.seats.filter(({ playing }) => playing).length).toBeGreaterThanOrEqual(
            session.game.minPlayers ?? 1,
          );
        seen.add(`${session.game.id} ${session.phase}`).add(session.cup?.stage);
      }
      const people = session.seats.filter(({ bot }) => !bot).map(({ playerId }) => playerId);
      for (const id of [...people, ...session.displays.map(({ id }) => id)]) table.drop(id);
      table.jump(RULES.gameHoldMs + RULES.tickMs);
      table.jump(RULES.lobbyHoldMs + RULES.tickMs);
      expect(session.ended).toBe(true);
    }),
    { seed: 20_261, numRuns },
  );
  return [...seen];
}

test("no run of joins, drops, returns, picks, kicks and clock jumps breaks the session", async () => {
  const seen = await churn(ACTIONS, ["join", "join", "join", "ready", "ready", "ready"], () => new Table(), 300);
  expect(seen).toEqual(expect.arrayContaining(["dash countdown", "dash playing", "island playing"]));
});

test("nor does it break a Cup, or start a game short", async () => {
  const openTable = () => {
    const table = new CupTable();
    table.start(2);
    return table;
  };
  const seen = await churn(CUP_ACTIONS, ["join", "join", "ready", "vote", ...Array(16).fill("play")], openTable, 150);
  const games = ["duel", "crews", "secrets"].map((id) => `${id} playing`);
  expect(seen).toEqual(expect.arrayContaining(["opening", "vote", "card", "finale", ...games]));
});
