import { describe, expect, test } from "vitest";
import { refusalOf, Table } from "../../test/table.ts";
import { COUNTDOWN_MS, LAST_CALL_MS, SETTING_UP_MS } from "./countdown.ts";

function partyOf(people, setup = {}) {
  const table = new Table(setup);
  return { table, ids: Array.from({ length: people }, () => table.join()) };
}

const playing = ({ lobby }) => lobby.slots.map((slot) => slot.playing);

describe("the last call", () => {
  test.each([
    [1, 2, 30],
    [1, 3, null],
    [2, 4, 30],
    [4, 8, null],
    [5, 8, 30],
  ])("with %i of %i ready shows %s", (ready, people, startsInSeconds) => {
    const { table, ids } = partyOf(people);
    table.ready(...ids.slice(0, ready));
    expect(table.lobby).toMatchObject({ phase: "lobby", startsInSeconds });
  });

  test("runs into the countdown, and the game starts without the late", () => {
    const { table, ids } = partyOf(3);
    table.ready(ids[0], ids[1]);
    table.jump(LAST_CALL_MS - COUNTDOWN_MS - 1);
    expect(table.lobby).toMatchObject({ phase: "lobby", startsInSeconds: 4 });
    table.jump(1);
    expect(table.lobby).toMatchObject({ phase: "countdown", secondsLeft: 3, startsInSeconds: null });
    table.jump(COUNTDOWN_MS);
    expect(playing(table)).toEqual([true, true, false]);
  });

  test("runs on from the results into the lobby", () => {
    const table = new Table();
    const [keen] = table.start(2);
    while (table.session.play) table.run(1000);
    table.ready(keen);
    expect(table.lobby).toMatchObject({ phase: "results", startsInSeconds: 30 });
    table.run(LAST_CALL_MS + 100);
    expect(playing(table)).toEqual([true, false]);
  });

  test("begins afresh for a newcomer, and stops when too few are ready", () => {
    const { table, ids } = partyOf(3);
    table.ready(ids[0], ids[1]);
    table.jump(20_000);
    table.join();
    expect(table.lobby.startsInSeconds).toBe(30);
    table.send(ids[0], "set_ready", { ready: false });
    expect(table.lobby.startsInSeconds).toBeNull();
  });

  test("does not overrule a player count", () => {
    const { table, ids } = partyOf(3, { playerCount: 3 });
    table.ready(ids[0], ids[1]);
    table.jump(SETTING_UP_MS);
    expect(table.lobby).toMatchObject({ phase: "lobby", startsInSeconds: null });
  });
});

describe("a player on the way to the camera", () => {
  function setOff() {
    const { table, ids } = partyOf(2);
    table.send(ids[1], "set_setting_up", { settingUp: true });
    table.drop(ids[1]);
    table.ready(ids[0]);
    return { table, ids };
  }

  test("is waited for with no connection, and plays", () => {
    const { table, ids } = setOff();
    table.jump(100_000);
    expect(table.lobby).toMatchObject({ phase: "lobby", startsInSeconds: 20, slots: [{}, { settingUp: true }] });
    table.ready(table.comeBack(ids[1]));
    table.jump(COUNTDOWN_MS);
    expect(playing(table)).toEqual([true, true]);
  });

  test("holds up one game for two minutes at most, however often they ask, and not the next", () => {
    const { table, ids } = setOff();
    table.jump(100_000);
    table.send(table.comeBack(ids[1]), "set_setting_up", { settingUp: true });
    table.drop(ids[1]);
    table.run(SETTING_UP_MS - 100_000 + 100);
    expect(playing(table)).toEqual([true, false]);
    table.send(ids[0], "end_game");
    table.ready(ids[0]);
    expect(table.lobby.phase).toBe("countdown");
  });

  test("who goes back to touch has the usual time to get ready", () => {
    const { table, ids } = setOff();
    table.jump(60_000);
    table.send(table.comeBack(ids[1]), "set_setting_up", { settingUp: false });
    expect(table.lobby).toMatchObject({ phase: "lobby", startsInSeconds: 30 });
  });
});

describe("Start now", () => {
  test.each([
    ["a join", (table) => table.join(), [true, true, false, false]],
    ["an un-ready", (table, id) => table.send(id, "set_ready", { ready: false }), [true, false, false]],
  ])("outlasts %s", (_name, interrupt, expected) => {
    const { table, ids } = partyOf(3);
    table.ready(ids[0], ids[1]);
    table.send(ids[0], "start_game");
    interrupt(table, ids[1]);
    table.jump(COUNTDOWN_MS);
    expect(playing(table)).toEqual(expected);
  });

  test("makes a countdown that is already running certain", () => {
    const { table, ids } = partyOf(2);
    table.ready(...ids);
    table.jump(1000);
    table.send(ids[0], "start_game");
    table.join();
    table.jump(COUNTDOWN_MS - 1000);
    expect(playing(table)).toEqual([true, true, false]);
  });
});

describe("someone who arrives during a match", () => {
  test("may ask to watch it, and picks a hero that is not racing", () => {
    const table = new Table();
    table.send(table.display, "add_bot");
    table.start(1);
    const [bot, racer, free] = [...new Set([...table.lobby.slots.map((it) => it.heroId), ...table.lobby.heroes])];
    expect(refusalOf(table.join)).toBe("GAME_STARTED");
    const late = table.join({ evenMidGame: true });
    const picks = [bot, racer, free].map((heroId) => table.send(late, "select_hero", { heroId }));
    expect(picks).toEqual(["HERO_TAKEN", "HERO_TAKEN", undefined]);
    expect(table.seat(late)).toMatchObject({ heroId: free, playing: false });
  });

  test("takes no racing bot's seat", () => {
    const table = new Table({ playerCount: 2 });
    table.send(table.display, "add_bot");
    table.start(1);
    expect(refusalOf(() => table.join({ evenMidGame: true }))).toBe("GAME_STARTED");
  });
});
