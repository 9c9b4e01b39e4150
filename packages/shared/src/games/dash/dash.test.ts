import { describe, expect, test } from "vitest";
import { HERO_IDS } from "../../heroes.ts";
import type { Assist } from "../../protocol/lobby.ts";
import type { BotIntent } from "../game.ts";
import { COURSE_M, WALKWAY_M } from "./course.ts";
import { dash } from "./dash.ts";
import type { Runner } from "./runner.ts";
import { type Racer, Simulation, TICK_MS } from "./simulation.ts";
import type { DashEvent } from "./view.ts";

const STILL: BotIntent = { intensity: 0, lane: 0, plank: false, oneShot: null };
const steady = (intensity: number): Racer => ({ heroId: "bolt", driver: () => () => ({ ...STILL, intensity }) });
const eightBots = (): Racer[] =>
  HERO_IDS.map((heroId, index) => ({ heroId, driver: (race, id) => dash.bot(race, id, "normal", index) }));

/** One runner, whose body the test moves. Every course opens with a hurdle, a bar and a wall in the middle lane. */
function solo(assists: Assist[] = []) {
  const body = { ...STILL, intensity: 0.8 };
  const driver = () => () => {
    const intent = { ...body };
    body.oneShot = null;
    return intent;
  };
  const simulation = new Simulation(7, "normal", [{ heroId: "bolt", assists, driver }]);
  const events: DashEvent[] = [];
  simulation.onEvent = (event) => events.push(event);
  const { race } = simulation;
  const runner = race.runners[0] as Runner;
  const runTo = (distanceM: number) => simulation.runUntil(() => runner.distanceM >= distanceM);
  return {
    body,
    race,
    runner,
    events,
    simulation,
    runTo,
    gorge: race.course.gorges[0] ?? { fromM: 0, toM: 0 },
    approach: (obstacle: number, shortM = 2) => runTo((race.course.obstacles[obstacle]?.atM ?? 0) - shortM),
    wait(ms: number) {
      for (let tick = 0; tick < ms / TICK_MS; tick++) simulation.step();
    },
    outcome(obstacle: number) {
      simulation.runUntil(() => runner.nextObstacle > obstacle);
      return events.find((event) => "obstacle" in event && event.obstacle === obstacle)?.type;
    },
  };
}

describe("running", () => {
  test("speed follows intensity, and no running is no moving", () => {
    const simulation = new Simulation(1, "normal", [steady(0), steady(0.3), steady(1)]);
    simulation.runUntil(({ timeMs }) => timeMs > 3000);
    const [still, jog, sprint] = dash.rows(simulation.race);
    expect(still).toMatchObject({ distance: 0, move: "idle", place: 3 });
    expect(sprint?.distance).toBeGreaterThan(1.5 * (jog?.distance ?? 0));
    expect(jog?.distance).toBeGreaterThan(5);
  });

  test("a runner who stops comes to rest, and jumping on the spot moves nobody", () => {
    const { body, runner, wait } = solo();
    wait(1500);
    body.intensity = 0;
    wait(1100);
    const { distanceM } = runner;
    body.oneShot = "jump";
    wait(1000);
    expect(runner).toMatchObject({ distanceM, speedMps: 0 });
  });

  test("only coins in the runner's lane are collected", () => {
    const { body, race, runner, approach } = solo();
    const firstRow = race.course.coins.filter(({ atM }) => atM < (race.course.obstacles[0]?.atM ?? 0));
    body.lane = firstRow[0]?.lane ?? 0;
    approach(0);
    expect(runner.coins).toBe(firstRow.length);
    body.lane = race.course.coins[firstRow.length]?.lane === 1 ? -1 : 1;
    approach(1);
    expect(runner.coins).toBe(firstRow.length);
  });
});

describe("obstacles", () => {
  test.for([
    ["a jump at a hurdle", "clean", 0, { oneShot: "jump" }],
    ["a duck at a hurdle", "stumble", 0, { oneShot: "duck" }],
    ["a duck at a bar", "clean", 1, { oneShot: "duck" }],
    ["a jump at a bar", "stumble", 1, { oneShot: "jump" }],
    ["a step aside at a wall", "clean", 2, { lane: 1 }],
    ["a jump at a wall", "stumble", 2, { oneShot: "jump" }],
    ["flying at a wall", "stumble", 2, { plank: true }],
  ] as const)("%s: %s", ([, expected, obstacle, move]) => {
    const { body, approach, outcome } = solo();
    approach(obstacle);
    Object.assign(body, move);
    expect(outcome(obstacle)).toBe(expected);
  });

  test.for([
    [250, "clean"],
    [400, "stumble"],
  ] as const)("a jump %i ms late: %s", ([lateMs, expected]) => {
    const { body, approach, wait, outcome } = solo();
    approach(0, 0);
    wait(lateMs);
    body.oneShot = "jump";
    expect(outcome(0)).toBe(expected);
  });

  test("the crouches before and after a jump cost nothing", () => {
    const distanceAfter = (moves: BotIntent["oneShot"][]) => {
      const { body, runner, approach, wait } = solo();
      approach(0, 4);
      for (const move of moves) {
        body.oneShot = move;
        wait(300);
      }
      wait(1200);
      expect(runner.stumbles).toBe(0);
      return runner.distanceM;
    };
    expect(distanceAfter(["duck", "jump", "duck"])).toBe(distanceAfter([null, "jump", null]));
  });

  test("a jump cancels the crouch before it", () => {
    const { body, approach, wait, outcome } = solo();
    approach(1, 3);
    body.oneShot = "duck";
    wait(100);
    body.oneShot = "jump";
    expect(outcome(1)).toBe("stumble");
  });
});

describe("gorges", () => {
  test("the quickest runner has over 3.5 s to get down, and as long to get up, without running", () => {
    const { body, race, events, gorge, runTo } = solo();
    body.intensity = 1;
    runTo(gorge.fromM - WALKWAY_M);
    expect(events.at(-1)).toMatchObject({ type: "cue", kind: "gorge" });
    body.intensity = 0;
    const timeTo = (distanceM: number) => {
      const startMs = race.timeMs;
      runTo(distanceM);
      return race.timeMs - startMs;
    };
    expect(timeTo(gorge.fromM)).toBeGreaterThan(3500);
    body.plank = true;
    expect(timeTo(gorge.toM)).toBeLessThan(3500);
    body.plank = false;
    const landingMs = timeTo(gorge.toM + WALKWAY_M);
    expect(landingMs).toBeGreaterThan(3500);
    expect(landingMs).toBeLessThan(5000);
  });

  test("a tank emptied on the track is full again at the gorge", () => {
    const { body, runner, gorge, wait, runTo } = solo();
    body.plank = true;
    wait(5000);
    expect(runner).toMatchObject({ fuel: 0, flying: false });
    runTo(gorge.toM);
    expect(runner.gorgeFlownM).toBeGreaterThan(gorge.toM - gorge.fromM - 1);
  });

  test("whoever never planks walks across, slowly", () => {
    const { race, runner, gorge, runTo } = solo();
    runTo(gorge.fromM);
    const startMs = race.timeMs;
    runTo(gorge.toM);
    expect(runner.distanceM).toBeGreaterThanOrEqual(gorge.toM);
    expect(race.timeMs - startMs).toBeGreaterThan(8000);
  });
});

describe("assists", () => {
  test("auto-run finishes the race with no input at all", () => {
    const { body, simulation } = solo(["auto_run"]);
    body.intensity = 0;
    expect(simulation.finish()[0]?.timeMs).not.toBeNull();
  });

  test("no-jump clears every hurdle and bar, and leaves walls to the player", () => {
    const { events, simulation } = solo(["no_jump"]);
    simulation.finish();
    const kinds = (type: string) => new Set(events.flatMap((it) => (it.type === type && "kind" in it ? it.kind : [])));
    expect([...kinds("clean")]).toEqual(expect.arrayContaining(["hurdle", "bar"]));
    expect(kinds("stumble")).toEqual(new Set(["wall"]));
  });

  test("no-plank flies every gorge", () => {
    const { runner, simulation } = solo(["no_plank"]);
    simulation.finish();
    expect(runner.gorgeFlownM).toBeGreaterThan(58);
  });
});

describe("the end", () => {
  test("it comes when the last runner finishes, with places by time", () => {
    const simulation = new Simulation(1, "easy", [steady(0.95), steady(1)]);
    const [first, second] = simulation.finish();
    expect([first?.playerId, first?.place, second?.place]).toEqual(["1", 1, 2]);
    expect(simulation.race.timeMs - (second?.timeMs ?? 0)).toBeLessThan(TICK_MS + 1);
  });

  test("it comes 20 s after the winner, with the rest placed by distance", () => {
    const simulation = new Simulation(1, "normal", [steady(0), steady(1), steady(0.2)]);
    const ranking = simulation.finish();
    expect(ranking.map(({ playerId, timeMs }) => [playerId, timeMs === null])).toEqual([
      ["1", false],
      ["2", true],
      ["0", true],
    ]);
    expect(simulation.race.timeMs - (ranking[0]?.timeMs ?? 0)).toBeCloseTo(20_000, -2);
  });

  test("on Easy it waits for a slow tapper, but not for someone who has stopped", () => {
    const simulation = new Simulation(1, "easy", [steady(0.7), steady(0.45), steady(0)]);
    const [first, slow, still] = simulation.finish();
    expect(slow?.timeMs).toBeGreaterThan((first?.timeMs ?? 0) + 20_000);
    expect(still?.timeMs).toBeNull();
    expect(simulation.race.timeMs).toBeCloseTo(slow?.timeMs ?? 0, -2);
  });

  test.for([
    { intensity: 0.3, shortM: 30, finishes: true },
    { intensity: 0.3, shortM: 100, finishes: false },
    { intensity: 0, shortM: 0.2, finishes: false },
  ])("when time is up, only a runner on the home straight is let finish: %o", ({ intensity, shortM, finishes }) => {
    const simulation = new Simulation(1, "hard", [steady(intensity)]);
    const { race } = simulation;
    Object.assign(race, { timeMs: 109_990, winnerMs: 90_000, course: { obstacles: [], coins: [], gorges: [] } });
    Object.assign(race.runners[0] as Runner, { distanceM: COURSE_M - shortM });
    const [result] = simulation.finish();
    expect([result?.timeMs !== null, result?.distance === COURSE_M]).toEqual([finishes, finishes]);
  });

  test("Hardest worker goes to a slow tapper, and never to the Run toggle", () => {
    const tapper: Racer = {
      heroId: "zip",
      driver: (race) => () => ({ ...STILL, intensity: Math.floor(race.timeMs / 2000) % 2 ? 0.45 : 0.46 }),
    };
    const workers = (...racers: Racer[]) =>
      new Simulation(1, "easy", racers).finish().flatMap((it) => (it.awards.includes("effort") ? it.playerId : []));
    expect(workers(steady(0.7), tapper)).toEqual(["1"]);
    expect(workers(steady(0.7), steady(0))).toEqual([]);
    expect(workers(steady(0.8), tapper)).toEqual(["0"]);
  });

  test("it comes at three minutes when nobody runs, and level runners share a place", () => {
    const simulation = new Simulation(1, "easy", [steady(0), steady(0)]);
    expect(simulation.finish().map(({ place }) => place)).toEqual([1, 1]);
    expect(simulation.race.timeMs).toBeCloseTo(180_000, -2);
  });

  test("two who cross in the same tick are told apart", () => {
    const simulation = new Simulation(1, "easy", [steady(1), steady(1)]);
    for (const [index, runner] of simulation.race.runners.entries()) {
      Object.assign(runner, { distanceM: COURSE_M - 0.2 + 0.1 * index, speedMps: 8 });
    }
    simulation.step();
    expect(simulation.finish().map(({ playerId, place }) => [playerId, place])).toEqual([
      ["1", 1],
      ["0", 2],
    ]);
  });

  test("a runner who leaves is neither waited for nor ranked", () => {
    const simulation = new Simulation(1, "easy", [steady(0), steady(1)]);
    dash.leave(simulation.race, "0");
    const ranking = simulation.finish();
    expect(ranking).toMatchObject([{ playerId: "1", place: 1 }]);
    expect(simulation.race.timeMs - (ranking[0]?.timeMs ?? 0)).toBeLessThan(TICK_MS + 1);
  });

  test("a race with no stumble earns Flawless, and an award for the most of something is never shared", () => {
    const awardsWith = (coins: number[]) => {
      const simulation = new Simulation(3, "easy", [steady(1), steady(1)]);
      for (const [index, runner] of simulation.race.runners.entries()) {
        Object.assign(runner, { finishMs: 90_000 + index, coins: coins[index], stumbles: index });
      }
      return simulation.finish().map(({ awards }) => awards);
    };
    expect(awardsWith([3, 4])).toEqual([["flawless"], ["coins"]]);
    expect(awardsWith([4, 4])).toEqual([["flawless"], []]);
  });
});

test("a seed and an input log replay a race exactly", () => {
  const logs: BotIntent[][] = HERO_IDS.map(() => []);
  const play = (racers: Racer[]) => {
    const simulation = new Simulation(99, "hard", racers);
    const events: DashEvent[] = [];
    simulation.onEvent = (event) => events.push(event);
    return { ranking: simulation.finish(), events, race: simulation.race };
  };
  const live = play(
    eightBots().map(({ heroId, driver }, index) => ({
      heroId,
      driver(race, playerId) {
        const bot = driver(race, playerId);
        return () => {
          const intent = { ...bot() };
          logs[index]?.push(intent);
          return intent;
        };
      },
    })),
  );
  const replay = play(HERO_IDS.map((heroId, index) => ({ heroId, driver: () => () => logs[index]?.shift() ?? STILL })));
  expect(replay).toEqual(live);
});

test("a phone hears only its own events, which come to under 300 bytes a second even as JSON", async ({ annotate }) => {
  const simulation = new Simulation(5, "hard", eightBots());
  const bytes = HERO_IDS.map(() => 0);
  simulation.onEvent = (event, audience) => {
    expect(audience).not.toBe("everyone");
    const index = Number(event.playerId);
    const message = { type: "game:event", data: { ...event, playerId: "a-twelve-id-" } };
    bytes[index] = (bytes[index] ?? 0) + JSON.stringify(message).length;
  };
  simulation.finish();
  const perSecond = Math.max(...bytes) / (simulation.race.timeMs / 1000);
  await annotate(`${Math.round(perSecond)} B/s`);
  expect(perSecond).toBeLessThan(300);
});
