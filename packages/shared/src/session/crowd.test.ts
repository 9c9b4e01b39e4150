import { expect, test } from "vitest";
import { CupTable } from "../../test/cup-table.ts";
import { brokenPromises } from "../../test/promises.ts";
import { newWorld, refusalOf, Table } from "../../test/table.ts";
import { GAMES, gameById } from "../games/registry.ts";
import { HERO_IDS } from "../heroes.ts";
import { colorOf, lookOf, SHADES } from "../looks.ts";
import { LAST_CALL_MS } from "./countdown.ts";

const statues = () => new Table({ game: gameById("statues") });
const cup = () => new CupTable({ games: GAMES });
const looksAt = (table) => table.lobby.slots.map(lookOf);

/** They all sit down, and then take the heroes in turn. */
function seat(table, count) {
  const ids = Array.from({ length: count }, () => table.join());
  for (const [index, id] of ids.entries()) table.send(id, "select_hero", { heroId: HERO_IDS[index % 8] });
  return ids;
}

/** Ends the round under way, and goes on to the vote. */
function skipToVote(table) {
  table.until("round");
  table.host("skip_game");
  return table.cup.choices.map((id) => gameById(id).maxPlayers);
}

test("forty people each have a look of their own, and the next has no seat", () => {
  const table = statues();
  seat(table, 40);
  expect(new Set(looksAt(table).filter(Boolean)).size).toBe(40);
  expect(() => table.join()).toThrow(/40/);
});

test("no hero has the same colour twice", () => {
  for (const heroId of HERO_IDS)
    expect(new Set(SHADES.map((shade) => colorOf(lookOf({ heroId, shade })))).size).toBe(5);
});

test("eight have one hero each, and from the ninth a hero can be had five times", () => {
  const table = statues();
  const ids = seat(table, 8);
  expect(table.send(ids[1], "select_hero", { heroId: "zip" })).toBe("HERO_TAKEN");
  table.join();
  const answers = ids.slice(1, 6).map((id) => table.send(id, "select_hero", { heroId: "zip" }));
  expect(answers).toEqual([undefined, undefined, undefined, undefined, "HERO_TAKEN"]);
  expect(looksAt(table).slice(0, 5)).toEqual(["zip", "zip:1", "zip:2", "zip:3", "zip:4"]);
});

test("a crowd that thins to eight has one hero each again, but not in the middle of a game", () => {
  const table = statues();
  const ids = seat(table, 9);
  table.ready(...ids);
  table.jump(3000);
  table.leave(ids[3]);
  expect(looksAt(table).at(-1)).toBe("zip:1");
  table.send(table.display, "end_game");
  expect(looksAt(table).at(-1)).toBe(HERO_IDS[3]);
});

test("a crowd that comes from a world keeps its heroes, each in a shade", () => {
  const table = new Table({ game: gameById("island"), world: newWorld() });
  const ids = seat(table, 12);
  table.choose(ids[0], "statues");
  expect(looksAt(table)).toEqual([...HERO_IDS, "zip:1", "hopper:1", "tuck:1", "bolt:1"]);
  expect(refusalOf(() => table.choose(ids[0], "dash"))).toBe("SESSION_FULL");
});

test("bots give way before any hero repeats", () => {
  const table = cup();
  for (let bots = 0; bots < 8; bots++) table.host("add_bot", { skill: "easy" });
  expect(table.host("add_bot", { skill: "easy" })).toBe("SESSION_FULL");
  seat(table, 3);
  expect(table.lobby.slots).toHaveLength(8);
  expect(brokenPromises(table)).toEqual([]);
});

test("a whole class can wait at the door", () => {
  const table = cup();
  table.host("set_admission", { admission: "ask" });
  for (let pupil = 0; pupil < 40; pupil++) table.join();
  expect(refusalOf(table.join)).toBe("NOT_ADMITTED");
  table.host("set_admission", { admission: "open" });
  expect(table.lobby.slots).toHaveLength(40);
});

test("someone who asks to be found is pointed out between games, and the lobby is not sent again", () => {
  const table = statues();
  const ids = seat(table, 9);
  table.session.changed = false;
  table.send(ids[8], "find_me");
  expect(table.session.changed).toBe(false);
  table.ready(...ids);
  table.jump(3000);
  table.send(ids[0], "find_me");
  expect(table.told("input:find_me")).toEqual([{ playerId: ids[8] }]);
});

test("a big Cup opens on the card of a lively game, and everyone plays it, ready or not", () => {
  const table = cup();
  const ids = [...seat(table, 39), table.join()];
  expect(gameById(table.lobby.game)).toMatchObject({ maxPlayers: 40, effort: "lively" });
  table.ready(...ids.slice(0, 38));
  table.send(ids[38], "set_setting_up", { settingUp: true });
  expect(table.until("card")).toBeLessThanOrEqual(LAST_CALL_MS);
  table.until("round");
  expect(table.lobby.slots.filter(({ playing }) => playing)).toHaveLength(40);
  expect(brokenPromises(table)).toEqual([]);
});

test("a Cup that is back to eight before it starts opens with Dash", () => {
  const table = cup();
  const ids = seat(table, 9);
  table.leave(ids[0]);
  expect(table.lobby.game).toBe("dash");
  expect(looksAt(table).sort()).toEqual([...HERO_IDS].sort());
});

test("the games on offer follow a Cup that grows past eight, and shrinks again", () => {
  const table = cup();
  const ids = seat(table, 8);
  table.ready(...ids);
  table.until("round");
  const late = table.join({ evenMidGame: true });
  expect(skipToVote(table)).toEqual([40, 40, 40]);
  table.leave(late);
  const offered = Array.from({ length: 8 }, () => skipToVote(table)).flat();
  expect(offered).toContain(8);
  expect(brokenPromises(table)).toEqual([]);
});
