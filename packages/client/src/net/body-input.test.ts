import { expireInput, foldInput, heartbeatMsFor, newSeatInput } from "@romp/shared/input/fold";
import { between, seeded } from "@romp/shared/random";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BodyInput } from "./body-input.ts";
import { Emitter } from "./emitter.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(heartbeatMs = 200) {
  const sent = [];
  const send = (type, data) => sent.push(type === "phone:input" ? data : type);
  const link = Object.assign(new Emitter(), { heartbeatMs, stalled: false, send });
  const body = new BodyInput(link);
  const greeting = sent.splice(0);
  return { link, sent, body, greeting };
}

test("every edge goes out at once with all that is held, and a repeat of it does not", () => {
  const { body, sent } = start();
  for (const intensity of [0.5, 0.6]) {
    body.setIntensity(intensity);
    body.setLane(-1);
    body.setPlank(true);
  }
  expect(sent).toEqual([
    { intensity: 0.5, lane: 0 },
    { intensity: 0.5, lane: -1 },
    { intensity: 0.5, lane: -1, plank: true },
  ]);
});

test.each([200, 50])("running and planking repeat together, every %i ms if the server says so", (heartbeatMs) => {
  const { body, sent } = start(heartbeatMs);
  body.setIntensity(0.5);
  body.setPlank(true);
  sent.length = 0;
  vi.advanceTimersByTime(1000);
  expect(sent).toEqual(Array(1000 / heartbeatMs).fill({ intensity: 0.5, lane: 0, plank: true }));
});

test.each([
  ["swings", 0.3, 10],
  ["wavers", 0.04, 5],
])("a pace that %s by %f on every frame goes out %i times a second", (_verb, change, count) => {
  const { body, sent } = start();
  body.setIntensity(0.5);
  sent.length = 0;
  for (let frame = 0; frame < 100; frame++) {
    body.setIntensity((sent.at(-1)?.intensity ?? 0.5) > 0.5 ? 0.5 : 0.5 + change - (frame % 2) / 100);
    vi.advanceTimersByTime(10);
  }
  expect(sent).toHaveLength(count);
});

test("a body at rest repeats nothing, and nor does one out of view", () => {
  const { body, sent } = start();
  body.setLane(1);
  vi.advanceTimersByTime(5000);
  body.setIntensity(0.5);
  body.present = false;
  vi.advanceTimersByTime(5000);
  expect(sent).toEqual([{ lane: 1 }, { intensity: 0.5, lane: 1 }]);
});

test("a new page and a link that returns both tell the seat where it stands", () => {
  const { body, link, sent, greeting } = start();
  body.setLane(-1);
  link.emit("status", { state: "reconnecting" });
  link.emit("status", { state: "online" });
  expect([...greeting, ...sent]).toEqual([{ lane: 0 }, { lane: -1 }, { lane: -1 }]);
});

test("stepping aside stops at the edge of the track", () => {
  const { body, sent } = start();
  for (let step = 0; step < 3; step++) body.stepAside(1);
  expect(sent).toEqual([{ lane: 1 }]);
});

test("disposing stops running and planking, keeps the lane, and leaves nothing behind", () => {
  const { body, link, sent } = start();
  body.setIntensity(0.5);
  body.setPlank(true);
  body.setLane(1);
  body.dispose();
  link.emit("status", { state: "online" });
  expect(sent.slice(3)).toEqual([{ lane: 1, plank: true }, { lane: 1 }]);
  expect(vi.getTimerCount()).toBe(0);
});

test("no jump, pace or heartbeat is queued behind a stall, and held states resume after it", () => {
  const { body, link, sent } = start();
  body.setIntensity(0.5);
  sent.length = 0;
  link.stalled = true;
  body.fire("jump");
  body.setIntensity(0.8);
  vi.advanceTimersByTime(3000);
  expect(sent).toEqual([]);
  link.stalled = false;
  vi.advanceTimersByTime(100);
  expect(sent).toEqual([{ intensity: 0.8, lane: 0 }]);
});

test("whatever a body does, the server's timeouts never let go of what it holds", () => {
  const timeouts = { runningTimeoutMs: 300, plankTimeoutMs: 400, laneTimeoutWarnMs: 500 };
  const { body, sent } = start(heartbeatMsFor(timeouts));
  const [seat, random] = [newSeatInput(), seeded(1)];
  for (let nowMs = 0; nowMs < 60_000; nowMs += 20) {
    const roll = between(random, 0, 100);
    if (roll < 1) body.setPlank(!body.plank);
    else if (roll < 2) body.stepAside(roll < 1.5 ? -1 : 1);
    else if (roll < 6) body.setIntensity(roll < 3 ? 0 : between(random, 0.3, 1));
    vi.advanceTimersByTime(20);
    for (const data of sent.splice(0)) {
      foldInput(seat, { type: "phone:input", data: { intensity: 0, plank: false, ...data } }, nowMs);
    }
    expireInput(seat, nowMs, timeouts);
    expect(seat.state).toMatchObject({ running: body.intensity > 0, lane: body.lane, plank: body.plank });
  }
});

test("a stick swept at 250 Hz sends 20 messages a second, then its return to the middle, then nothing", () => {
  const { body, sent } = start();
  for (let atMs = 0; atMs < 1000; atMs += 4) {
    body.setAim({ x: Math.cos(atMs / 100), y: Math.sin(atMs / 100) });
    vi.advanceTimersByTime(4);
  }
  expect(sent.splice(0).length).toBeOneOf([19, 20, 21]);
  body.setAim({ x: 0, y: 0 });
  vi.advanceTimersByTime(2000);
  expect(sent).toEqual([{ lane: 0 }]);
});

test("an arm goes out at once, and is repeated until it is released", () => {
  const { body, sent } = start();
  const arms = { left: "side", right: "up" };
  body.setArms(arms);
  expect(sent).toEqual([{ lane: 0, arms }]);
  vi.advanceTimersByTime(400);
  body.release();
  vi.advanceTimersByTime(2000);
  expect(sent).toEqual([...Array(3).fill({ lane: 0, arms }), { lane: 0 }]);
});
