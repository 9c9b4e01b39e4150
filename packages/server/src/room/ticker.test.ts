import { expect, test } from "vitest";
import { ManualClock } from "../../test/manual-clock.ts";
import { Metrics } from "../metrics.ts";
import { Ticker } from "./ticker.ts";

function startTicker() {
  const clock = new ManualClock();
  // Off the grid of deadlines, so that the first is plainly ahead.
  clock.advance(1);
  const times = [];
  const ticker = new Ticker(clock, 1000 / 30, new Metrics());
  return { clock, ticker, times, stop: ticker.add((nowMs) => times.push(nowMs)) };
}

test("late ticks push back no deadline, so a minute holds 1,800", () => {
  const { clock, times } = startTicker();
  for (let step = 0; step < 60_000 / 48; step++) clock.jump(48);
  expect(times).toHaveLength(1800);
});

test("after a long sleep the missed ticks are dropped", () => {
  const { clock, times } = startTicker();
  clock.jump(60_001);
  expect(times).toHaveLength(1);
  clock.advance(1000);
  expect(times).toHaveLength(31);
});

test("many sessions share a few timers, and the last to stop leaves none", () => {
  const { clock, ticker, stop } = startTicker();
  const stops = [stop, ...Array.from({ length: 319 }, () => ticker.add(() => {}))];
  expect(clock.pendingTimers).toBe(5);
  for (const stopOne of stops) stopOne();
  expect(clock.pendingTimers).toBe(0);
});
