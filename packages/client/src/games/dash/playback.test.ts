import { BOT_STYLES, dashBot } from "@romp/shared/games/dash/bot";
import { dash } from "@romp/shared/games/dash/dash";
import { Simulation, TICK_MS } from "@romp/shared/games/dash/simulation";
import { between, seeded } from "@romp/shared/random";
import { PartyState } from "@romp/shared/sync/party-state";
import { patchReader } from "@romp/shared/sync/read";
import { frameWriter } from "@romp/shared/sync/write";
import { expect, test } from "vitest";
import { FrameBuffer } from "../../net/frame-buffer.ts";
import { raceFrames } from "./racer.ts";

const DRAW_MS = 1000 / 60;
const DELAY_MS = 67;

/** A clumsy runner's whole race, stumbles and all: each tick's frame, rounded as the wire rounds it. */
function record(seed) {
  const driver = (race, playerId) => dashBot(race, playerId, BOT_STYLES.easy, seed);
  const simulation = new Simulation(seed, "normal", [{ heroId: "zip", driver }]);
  const [state, frames] = [new PartyState(), []];
  const write = frameWriter(state.frame, dash.sync.columns);
  const read = patchReader((_type, frame) => frames.push(frame));
  simulation.runUntil((race) => {
    write({ timeMs: Math.round(race.timeMs), players: dash.rows(race) });
    read(state);
    return false;
  });
  return frames;
}

/** Draws at 60 Hz while the frames arrive in order, each `lagMs()` late. */
function watch(buffer, frames, lagMs) {
  const arrivals = frames.map((frame) => ({ frame, atMs: frame.timeMs + lagMs(frame.timeMs) }));
  const drawn = [];
  for (let [nowMs, next] = [0, 0]; next < arrivals.length; nowMs += DRAW_MS) {
    while (arrivals[next]?.atMs <= nowMs) {
      const { frame, atMs } = arrivals[next++];
      buffer.push(frame, Math.max(atMs, nowMs - DRAW_MS));
    }
    const [row] = buffer.rowsAt(nowMs);
    if (nowMs > 2000) drawn.push({ atM: row.distance, behindMs: nowMs - buffer.timeMs });
  }
  const steps = (values) => values.slice(1).map((value, index) => value - values[index]);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const stridesM = steps(drawn.map(({ atM }) => atM));
  return {
    /** What the eye takes for judder: how much one drawn step differs from the last. */
    judderM: Math.sqrt(mean(steps(stridesM).map((change) => change ** 2))),
    farthestBackM: -Math.min(...stridesM),
    behindMs: mean(drawn.map(({ behindMs }) => behindMs)),
    meanM: mean(drawn.slice(0, 4000).map(({ atM }) => atM)),
  };
}

/** Both rates of frames meet the same weather, since a frame's lag depends only on when it is sent. */
function network(jitterMs, stallMs) {
  const random = seeded(1);
  const jitter = Array.from({ length: 6000 }, () => between(random, 0, jitterMs));
  return (timeMs) => jitter[Math.round(timeMs / TICK_MS)] + Math.max(0, stallMs - (timeMs % 1900));
}

test.for([
  ["a cable", network(2, 0)],
  ["good Wi-Fi", network(15, 0)],
  ["busy Wi-Fi", network(50, 0)],
  ["Wi-Fi that stalls", network(15, 150)],
])("over %s, a race is as smooth and as prompt as blending every tick's rows", async ([, lagMs], { annotate }) => {
  for (const seed of [1, 2, 3]) {
    const frames = record(seed);
    const ticksPerFrame = Math.round(1000 / dash.sync.hz / TICK_MS);
    const sent = frames.filter((_frame, index) => (index + 1) % ticksPerFrame === 0);
    const everyTick = watch(new FrameBuffer(["distance"], DELAY_MS), frames, lagMs);
    const shown = watch(raceFrames(), sent, lagMs);
    await annotate(`judder ${(1000 * shown.judderM).toFixed(1)} mm, against ${(1000 * everyTick.judderM).toFixed(1)}`);

    expect(shown.judderM).toBeLessThanOrEqual(everyTick.judderM);
    expect(shown.behindMs).toBeLessThan(everyTick.behindMs + 1);
    expect(shown.meanM).toBeGreaterThan(everyTick.meanM - 0.01);
    expect(shown.farthestBackM).toBeLessThanOrEqual(0);
  }
});
