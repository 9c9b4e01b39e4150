import { expect, test } from "vitest";
import { newWorld, RULES, refusalOf, Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";

const { lobbyHoldMs, gameHoldMs, idleTimeoutMs } = RULES;

/** Dash sends one on every second tick. */
const nextFrame = (table) => table.jump(33) ?? table.jump(33);

test("a dropped phone's input goes neutral at once, and its last jump is forgotten", () => {
  const table = new Table();
  const [id] = table.start();
  table.send(id, "phone:running_state", { intensity: 1 });
  table.send(id, "phone:plank_state", { active: true });
  table.send(id, "phone:jump");
  table.drop(id);
  expect(table.notices("edge").at(-1).state).toMatchObject({ running: false, intensity: 0, plank: false });
  expect(nextFrame(table).players[0].move).toBe("idle");
});

test("with a display connected, a sleeping phone keeps its seat until the idle timeout", () => {
  const table = new Table();
  const id = table.join();
  table.drop(id);
  table.jump(idleTimeoutMs - 1);
  expect(table.seat(id)).toBeDefined();
  table.jump(1);
  expect(table.session).toMatchObject({ seats: [], ended: false });
});

test("with no display, it keeps its seat for the lobby hold, counted from when the display went", () => {
  const table = new Table();
  const id = table.join();
  table.drop(id);
  table.jump(5 * lobbyHoldMs);
  table.drop(table.display);
  table.jump(lobbyHoldMs - 1);
  expect(table.seat(id)).toBeDefined();
  table.jump(1);
  expect(table.session.ended).toBe(true);
});

test("once away for the lobby hold, a phone yields to a newcomer who needs the seat", () => {
  const table = new Table({ playerCount: 1 });
  table.drop(table.join());
  table.jump(lobbyHoldMs - 1);
  expect(refusalOf(table.join)).toBe("SESSION_FULL");
  table.jump(1);
  const newcomer = table.join();
  expect(table.lobby).toMatchObject({ ownerId: newcomer, slots: [{ playerId: newcomer }] });
  expect(table.session.ended).toBe(false);
});

test("a session with no seats lasts while its display does, and the lobby hold longer", () => {
  const table = new Table();
  table.jump(10 * idleTimeoutMs);
  table.drop(table.display);
  table.jump(lobbyHoldMs - 1);
  expect(table.session.ended).toBe(false);
  table.jump(1);
  expect(table.session.ended).toBe(true);
});

test("a racer keeps their seat to the end of the race, whatever the holds", () => {
  const table = new Table({ rules: { lobbyHoldMs: 1000, gameHoldMs: 1000 } });
  const [, away] = table.start();
  table.drop(away);
  table.run(120_000);
  expect(table.comeBack(away)).toBe(away);
  expect(table.seat(away).playing).toBe(true);
});

test("in a world, a seat is kept for the game hold", () => {
  const table = new Table({ game: gameById("island"), world: newWorld() });
  const [, away] = table.start();
  table.drop(away);
  table.jump(gameHoldMs - 1);
  expect(table.seat(away)).toBeDefined();
  table.jump(1);
  expect(table.seat(away)).toBeUndefined();
  expect(table.lobby.phase).toBe("playing");
});

test("a match pauses when its last display drops, and resumes after a countdown", () => {
  const table = new Table();
  table.start();
  const watcher = table.watch();
  table.drop(table.display);
  const { timeMs } = nextFrame(table);
  table.drop(watcher);
  expect(table.lobby).toMatchObject({ phase: "playing", paused: true, secondsLeft: null });
  expect(table.jump(60_000)).toBeUndefined();
  table.openDisplay();
  expect(table.lobby).toMatchObject({ paused: true, secondsLeft: 3 });
  table.jump(3000);
  expect(nextFrame(table).timeMs - timeMs).toBeLessThan(68);
});

test.each([
  ["no display", (table) => [table.display]],
  ["nobody connected", (_table, ids) => ids],
])("a match with %s ends after the game hold", (_name, whoDrops) => {
  const table = new Table();
  for (const id of whoDrops(table, table.start())) table.drop(id);
  table.jump(gameHoldMs - 1);
  expect(table.lobby.phase).toBe("playing");
  table.jump(1);
  expect(table.lobby.phase).toBe("lobby");
});
