import { expect, test } from "vitest";
import { RULES, Table } from "../../test/table.ts";

test("the host pauses a game, and it counts down before it goes on", () => {
  const table = new Table();
  const [ann, bob] = table.start();
  expect(table.send(bob, "set_paused", { paused: true })).toBe("NOT_HOST");
  table.send(ann, "set_paused", { paused: true });
  table.run(1000);
  expect(table.lobby).toMatchObject({ paused: true, pausedByHost: true, secondsLeft: null });
  table.send(ann, "set_paused", { paused: false });
  expect(table.lobby).toMatchObject({ paused: true, pausedByHost: false, secondsLeft: 3 });
  table.jump(3000);
  expect(table.session.play.ticks).toBe(0);
  table.run(1000);
  expect(table.session.play.ticks).toBe(30);
});

test("neither the display's return nor the host's word ends the other's pause", () => {
  const table = new Table();
  const [ann] = table.start();
  table.send(ann, "set_paused", { paused: true });
  table.drop(table.display);
  table.openDisplay();
  table.jump(5000);
  expect(table.lobby.paused).toBe(true);
  table.drop(table.display);
  table.send(ann, "set_paused", { paused: false });
  table.jump(5000);
  expect(table.lobby).toMatchObject({ paused: true, pausedByHost: false, secondsLeft: null });
});

test("a pause outlasts a meal, with every phone locked", () => {
  const table = new Table();
  const ids = table.start();
  table.send(table.display, "set_paused", { paused: true });
  for (const id of ids) table.drop(id);
  table.jump(2 * RULES.idleTimeoutMs);
  for (const id of ids) table.comeBack(id);
  expect(table.lobby).toMatchObject({ pausedByHost: true, slots: Array(2).fill({ playing: true, idle: false }) });
});

test("a pause ends with its game, and there is none without one", () => {
  const table = new Table();
  const [ann] = table.start();
  table.send(ann, "set_paused", { paused: true });
  table.send(ann, "end_game");
  expect(table.send(ann, "set_paused", { paused: true })).toBe("WRONG_PHASE");
  expect(table.lobby).toMatchObject({ paused: false, pausedByHost: false });
});
