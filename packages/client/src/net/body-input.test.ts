import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BodyInput } from "./body-input.ts";
import type { Link } from "./link.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const sent: [string, unknown?][] = [];
  const link = { stalled: false, send: (...message: [string, unknown?]) => sent.push(message) };
  const count = (type: string) => sent.filter(([sentType]) => sentType === type).length;
  return { link, sent, count, body: new BodyInput(link as unknown as Link) };
}

test("every edge goes out at once, and a repeat of it does not", () => {
  const { body, sent } = start();
  for (const intensity of [0.5, 0.6]) {
    body.setIntensity(intensity);
    body.setLane(-1);
    body.setPlank(true);
  }
  expect(sent).toEqual([
    ["phone:running_state", { intensity: 0.5 }],
    ["phone:lane_position", { lane: -1 }],
    ["phone:plank_state", { active: true }],
  ]);
});

test("running repeats at 10 Hz, and lane and plank at 5 Hz", () => {
  const { body, sent, count } = start();
  body.setIntensity(0.5);
  body.setPlank(true);
  sent.length = 0;
  vi.advanceTimersByTime(1000);
  expect(["phone:running_state", "phone:lane_position", "phone:plank_state"].map(count)).toEqual([10, 5, 5]);
});

test("a body at rest repeats only its lane, and one out of view repeats nothing", () => {
  const { body, sent } = start();
  vi.advanceTimersByTime(200);
  body.present = false;
  vi.advanceTimersByTime(1000);
  expect(sent).toEqual([["phone:lane_position", { lane: 0 }]]);
});

test("stepping aside stops at the edge of the track", () => {
  const { body, count } = start();
  for (let step = 0; step < 3; step++) body.stepAside(1);
  expect([body.lane, count("phone:lane_position")]).toEqual([1, 1]);
});

test("a release stops running and planking, and keeps the lane", () => {
  const { body, sent } = start();
  body.setIntensity(0.5);
  body.setPlank(true);
  body.setLane(1);
  body.release();
  expect(sent.slice(3)).toEqual([
    ["phone:running_state", { intensity: 0 }],
    ["phone:plank_state", { active: false }],
  ]);
  expect(body.lane).toBe(1);
});

test("no jump or heartbeat is queued behind a stall, and held states resume after it", () => {
  const { body, link, sent, count } = start();
  body.setIntensity(0.5);
  sent.length = 0;
  link.stalled = true;
  body.fire("jump");
  vi.advanceTimersByTime(3000);
  expect(sent).toEqual([]);
  link.stalled = false;
  vi.advanceTimersByTime(100);
  expect([count("phone:running_state"), count("phone:jump")]).toEqual([1, 0]);
});
