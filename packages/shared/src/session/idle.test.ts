import { expect, test } from "vitest";
import { newWorld, RULES, Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { CLOSE } from "../protocol/codes.ts";

const { idleWarningMs, idleTimeoutMs } = RULES;

test("one warning comes exactly at 14 minutes, and removal exactly at 15", () => {
  const table = new Table();
  const id = table.join();
  table.jump(idleWarningMs - 1);
  expect(table.told("idle_warning")).toEqual([]);
  table.jump(1);
  expect(table.lobby.slots[0].idle).toBe(true);
  table.run(30_000);
  table.nowMs = idleTimeoutMs - 1;
  table.jump(0);
  expect(table.told("idle_warning", id)).toEqual([{ secondsRemaining: 60 }]);
  expect(table.notices("close")).toEqual([]);
  table.jump(1);
  expect(table.notices("close")).toMatchObject([{ id, code: CLOSE.idle, farewell: { type: "idle_kick" } }]);
});

test.each([
  ["phone:jump", {}, true],
  ["phone:running_state", { intensity: 0.4 }, true],
  ["phone:lane_position", { lane: 1 }, true],
  ["phone:plank_state", { active: true }, true],
  ["phone:input", { arms: { left: "up", right: "down" } }, true],
  ["phone:input", { aim: { x: 0.5, y: 0 } }, true],
  ["phone:input", { motion: 0.6 }, true],
  ["phone:input", { motion: 0.05 }, false],
  ["phone:choice", { index: 2 }, true],
  ["set_name", { name: "Here" }, true],
  ["still_here", {}, true],
  ["set_ready", { ready: true }, true],
  ["phone:lane_position", { lane: 0 }, false],
  ["phone:running_state", { intensity: 0 }, false],
  ["phone:plank_state", { active: false }, false],
  ["phone:hint", { hint: "no_person" }, false],
])("%s %j resets the clock and the warning: %s", (type, data, resets) => {
  const table = new Table();
  const id = table.join();
  table.jump(idleWarningMs);
  table.send(id, type, data);
  expect(table.lobby.slots[0].idle).toBe(!resets);
  table.jump(idleTimeoutMs - idleWarningMs);
  expect(table.seat(id) !== undefined).toBe(resets);
});

test("a move too stale to apply still shows that someone is there, and standing still does not", () => {
  const table = new Table({ game: gameById("island"), world: newWorld() });
  const [stale, still] = table.start();
  table.send(stale, "phone:move", { seq: 9, x: 1, y: 0, gait: "walk" });
  table.run(200);
  const before = table.session.game.rows(table.session.play.state)[0];
  table.jump(idleWarningMs);
  table.send(stale, "phone:move", { seq: 3, x: 1, y: 0, gait: "walk" });
  table.send(still, "phone:move", { seq: 1, x: 0, y: 0, gait: "idle" });
  table.run(200);
  expect(table.session.game.rows(table.session.play.state)[0]).toEqual(before);
  expect(table.lobby.slots.map(({ idle }) => idle)).toEqual([false, true]);
});

test("each player has a clock of their own, and is warned again after a reset", () => {
  const table = new Table();
  const early = table.join();
  table.jump(60_000);
  const late = table.join();
  table.jump(idleWarningMs - 60_000);
  expect(table.lobby.slots.map(({ idle }) => idle)).toEqual([true, false]);
  table.send(early, "phone:duck");
  table.jump(idleWarningMs);
  expect(table.told("idle_warning", early)).toHaveLength(2);
  expect(table.seat(late)).toBeUndefined();
});

test("someone who has left is never warned or removed", () => {
  const table = new Table();
  const [gone, staying] = [table.join(), table.join()];
  table.leave(gone);
  table.session.outbox.length = 0;
  table.jump(idleTimeoutMs);
  expect(JSON.stringify(table.session)).not.toContain(`"${gone}"`);
  expect(table.told("idle_warning", staying)).toHaveLength(1);
});

test("clocks stop while a match waits for its display", () => {
  const table = new Table({ rules: { idleWarningMs: 20_000, idleTimeoutMs: 30_000 } });
  table.start();
  table.drop(table.display);
  table.jump(120_000);
  table.openDisplay();
  table.jump(3000);
  table.jump(11_999);
  expect(table.told("idle_warning")).toEqual([]);
  table.jump(1);
  expect(table.told("idle_warning")).toHaveLength(2);
});

test("an assist that runs for a player does not keep their seat", () => {
  const table = new Table({ playerCount: 1, rules: { idleWarningMs: 20_000, idleTimeoutMs: 30_000 } });
  const id = table.join();
  table.send(id, "set_assists", { assists: ["auto_run"] });
  table.ready(id);
  table.run(30_100);
  expect(table.notices("close")).toMatchObject([{ id, code: CLOSE.idle }]);
});
