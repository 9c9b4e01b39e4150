import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pulse } from "./pulse.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const ping = vi.fn();
  const onDead = vi.fn(() => pulse.stop());
  const pulse: Pulse = new Pulse(ping, onDead);
  return { pulse, ping, onDead };
}

test("a socket that answers lives on, is asked every 2 s, and each answer gives the round trip", () => {
  const { pulse, ping, onDead } = start();
  vi.advanceTimersByTime(2040);
  for (let answers = 1; answers <= 30; answers++) {
    expect([ping.mock.calls.length, pulse.stalled]).toEqual([answers, false]);
    expect(pulse.pong()).toBe(40);
    vi.advanceTimersByTime(2000);
  }
  expect(onDead).not.toHaveBeenCalled();
});

test("a silent socket is stalled after 3 s and dead after 7", () => {
  const { pulse, onDead } = start();
  vi.advanceTimersByTime(3000);
  expect(pulse.stalled).toBe(true);
  vi.advanceTimersByTime(3999);
  expect(onDead).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onDead).toHaveBeenCalledOnce();
});

test("a backlog of answers ends the stall, and counts as one slow round trip", () => {
  const { pulse } = start();
  vi.advanceTimersByTime(4500);
  expect([pulse.pong(), pulse.pong(), pulse.pong()]).toEqual([2500, null, null]);
  expect(pulse.stalled).toBe(false);
});

test("a probe asks at once, and gives the socket 1.5 s", () => {
  const { pulse, ping, onDead } = start();
  pulse.probe();
  expect(ping).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(1500);
  expect(onDead).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test("an answered probe is forgotten", () => {
  const { pulse, onDead } = start();
  pulse.probe();
  pulse.pong();
  vi.advanceTimersByTime(2000);
  expect(onDead).not.toHaveBeenCalled();
});

test("while the server keeps talking it is asked every 5 s, and a socket that only receives still counts as dead", () => {
  const { pulse, ping, onDead } = start();
  const hearFor = (seconds) => {
    for (let frame = 0; frame < 10 * seconds; frame++) {
      vi.advanceTimersByTime(100);
      pulse.postpone();
    }
  };
  hearFor(5);
  expect([ping.mock.calls.length, pulse.stalled]).toEqual([1, false]);
  hearFor(1);
  expect(pulse.stalled).toBe(true);
  hearFor(4);
  expect(onDead).toHaveBeenCalledOnce();
});

test("messages that waited out a sleep do not answer a probe", () => {
  const { pulse, onDead } = start();
  pulse.probe();
  pulse.postpone();
  vi.advanceTimersByTime(1500);
  expect(onDead).toHaveBeenCalledOnce();
});
