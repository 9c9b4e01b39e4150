import { expect, test } from "vitest";
import { Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { AT_REST } from "../input/input-state.ts";

test.each([
  ["phone:running_state", { intensity: 0.8 }, "running", 300],
  ["phone:plank_state", { active: true }, "plank", 400],
  ["phone:input", { intensity: 0.8 }, "running", 300],
  ["phone:input", { plank: true }, "plank", 400],
])("after %s, silence lets go", (type, data, field, timeoutMs) => {
  const table = new Table();
  const id = table.join();
  table.send(id, type, data);
  table.jump(timeoutMs);
  expect(table.seat(id).input.state[field]).toBe(true);
  table.jump(1);
  expect(table.seat(id).input.state).toMatchObject({ [field]: false, intensity: 0 });
});

test("a lane holds through silence, with one warning in the log", () => {
  const table = new Table();
  const id = table.join();
  table.send(id, "phone:lane_position", { lane: -1 });
  table.run(5000);
  expect(table.seat(id).input.state.lane).toBe(-1);
  expect(table.notices("log")).toMatchObject([{ level: "warn", playerId: id }]);
});

test("phone:input rests whatever it leaves out, except the lane, and need not be repeated at rest", () => {
  const table = new Table();
  const id = table.join();
  for (const _beat of [1, 2]) table.send(id, "phone:input", { intensity: 0.6, lane: 1, plank: true });
  expect(table.seat(id).input.state).toEqual({ ...AT_REST, running: true, intensity: 0.6, lane: 1, plank: true });
  table.send(id, "phone:input", {});
  table.run(5000);
  expect(table.seat(id).input.state).toEqual({ ...AT_REST, lane: 1 });
  expect(table.notices("edge")).toHaveLength(2);
  expect(table.notices("log")).toEqual([]);
});

test("a change is an edge, and a heartbeat that repeats it is not", () => {
  const table = new Table();
  const id = table.join();
  for (const intensity of [0.5, 0.5, 0.9]) table.send(id, "phone:running_state", { intensity });
  for (const lane of [1, 1, 1]) table.send(id, "phone:lane_position", { lane });
  expect(table.notices("edge")).toHaveLength(2);
});

test("each jump and duck reaches the game exactly once, and none from before the start", () => {
  const dash = gameById("dash");
  const seen = [];
  const step = (race, tick) => seen.push(...tick.inputOf(race.runners[0].playerId).oneShots);
  const table = new Table({ game: { ...dash, step } });
  const id = table.join();
  table.ready(id);
  table.send(id, "phone:duck");
  table.jump(8000);
  for (const type of ["phone:jump", "phone:duck", "phone:jump"]) table.send(id, type);
  table.run(500);
  expect(seen).toEqual(["jump", "duck", "jump"]);
});

const POSTURE = { arms: { left: "up", right: "side" }, aim: { x: -0.5, y: 1 }, motion: 0.4 };

test("a posture outlives the single-state messages, but not 400 ms of silence", () => {
  const table = new Table();
  const id = table.join();
  table.send(id, "phone:input", POSTURE);
  table.send(id, "phone:lane_position", { lane: 0 });
  table.jump(400);
  expect(table.seat(id).input.state).toEqual({ ...AT_REST, ...POSTURE });
  table.jump(1);
  expect(table.seat(id).input.state).toEqual(AT_REST);
});

test("a choice reaches the game once, and a display learns only that one was practised", () => {
  const seen = [];
  const step = (race, tick) => seen.push(tick.inputOf(race.runners[0].playerId).choice);
  const table = new Table({ game: { ...gameById("dash"), step } });
  const id = table.join();
  table.ready(id);
  table.send(id, "phone:choice", { index: 3 });
  table.jump(8000);
  table.send(id, "phone:choice", { index: 0 });
  table.run(500);
  expect(seen.filter((choice) => choice !== null)).toEqual([0]);
  expect(table.told("input:chose")).toEqual([{ playerId: id }]);
});

test("a bot's posture and choice reach the game as a phone's do", () => {
  const seen = [];
  const step = (race, tick) => seen.push(...race.runners.map(({ playerId }) => tick.inputOf(playerId)));
  const bot = () => () => ({ intensity: 0, lane: 0, plank: false, oneShot: null, choice: 0, ...POSTURE });
  const table = new Table({ game: { ...gameById("dash"), step, bot } });
  const id = table.join();
  table.send(id, "add_bot");
  table.ready(id);
  table.jump(8000);
  table.run(100);
  expect(seen).toContainEqual(expect.objectContaining({ ...POSTURE, choice: 0 }));
});
