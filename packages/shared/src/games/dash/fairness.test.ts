import { describe, expect, test } from "vitest";
import { HERO_IDS } from "../../heroes.ts";
import { TAP_CAP, TOGGLE_CAP } from "../../input/input-state.ts";
import { BOT_SKILLS } from "../../protocol/lobby.ts";
import { BOT_STYLES, dashBot } from "./bot.ts";
import { DIFFICULTIES, type Difficulty } from "./course.ts";
import { type Racer, Simulation, TICK_MS } from "./simulation.ts";
import type { DashRanking } from "./view.ts";

type Driver = Racer["driver"];

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const timeS = ({ timeMs }: DashRanking) => (timeMs ?? Infinity) / 1000;

function alone(seed: number, difficulty: Difficulty, driver: Driver) {
  const heroId = HERO_IDS[seed % HERO_IDS.length] ?? "zip";
  return new Simulation(seed, difficulty, [{ heroId, driver }]).finish()[0] as DashRanking;
}

const meanTimeS = (driver: Driver) => mean(seeds(24).map((seed) => timeS(alone(seed, "normal", driver))));

function faultless(intensity: number, leadMs = 300): Driver {
  const style = { intensity: [intensity, intensity] as [number, number], leadMs, missChance: 0, coinChance: 1 };
  return (race, playerId) => dashBot(race, playerId, style, 1);
}

function late(delayMs: number, driver: Driver): Driver {
  return (race, playerId) => {
    const bot = driver(race, playerId);
    const queue = seeds(Math.round(delayMs / TICK_MS)).map(() => ({ ...bot(), intensity: 0 }));
    return () => {
      queue.push({ ...bot() });
      return queue.shift() ?? bot();
    };
  };
}

const onlyRuns: Driver = () => () => ({ intensity: TAP_CAP, lane: 0, plank: false, oneShot: null });

/** Legs stop for every jump and squat, and for the whole of a gorge and its walkways. */
function highKnees(intensity: number, pauseMs: number): Driver {
  return (race, playerId) => {
    const bot = faultless(intensity)(race, playerId);
    let resumesAtMs = 0;
    return () => {
      const intent = bot();
      if (intent.oneShot) resumesAtMs = race.timeMs + pauseMs;
      const isRunning = race.timeMs >= resumesAtMs && race.runners[0]?.ground === "track";
      return { ...intent, intensity: isRunning ? intensity : 0 };
    };
  };
}

describe.for(DIFFICULTIES)("over 500 %s courses", (difficulty) => {
  test("a player who moves 200 ms after reaching each obstacle never stumbles, and beats one who only runs", async ({
    annotate,
  }) => {
    const lateRuns = seeds(500).map((seed) => alone(seed, difficulty, late(200, faultless(TAP_CAP, 0))));
    const plainRuns = seeds(500).map((seed) => alone(seed, difficulty, onlyRuns));
    const [lateS, plainS] = [lateRuns.map(timeS), plainRuns.map(timeS)];
    const leastGapS = Math.min(...plainS.map((time, seed) => time - (lateS[seed] ?? 0)));
    await annotate(
      `late ${mean(lateS).toFixed(1)} s, only runs ${mean(plainS).toFixed(1)} s, least gap ${leastGapS.toFixed(1)} s`,
    );

    expect(lateRuns.filter(({ stumbles }) => stumbles > 0)).toEqual([]);
    expect(Math.min(...lateS)).toBeGreaterThan(80);
    expect(Math.max(...lateS)).toBeLessThan(100);
    expect(Math.max(...plainS)).toBeLessThan(180);
    expect(leastGapS).toBeGreaterThan(15);
  });
});

test.for(BOT_SKILLS)("among eight %s bots, every hero wins 8–17 races in 100", async (skill, { annotate }) => {
  // Each course is raced eight times, with the same eight bots' luck passed round the heroes. That leaves the perks.
  const races = 48 * 8;
  const wins = HERO_IDS.map(() => 0);
  for (const round of seeds(races)) {
    const seed = Math.floor(round / 8);
    const racers = HERO_IDS.map(
      (heroId, index): Racer => ({
        heroId,
        driver: (race, playerId) => dashBot(race, playerId, BOT_STYLES[skill], seed * 8 + ((round + index) % 8)),
      }),
    );
    const simulation = new Simulation(seed, DIFFICULTIES[seed % 3] ?? "normal", racers);
    simulation.runUntil(({ winnerMs }) => winnerMs !== null);
    const winner = simulation.race.runners.findIndex(({ place }) => place === 1);
    wins[winner] = (wins[winner] ?? 0) + 100 / races;
  }
  await annotate(HERO_IDS.map((heroId, index) => `${heroId} ${wins[index]?.toFixed(1)}`).join(", "));

  expect(Math.min(...wins)).toBeGreaterThanOrEqual(8);
  expect(Math.max(...wins)).toBeLessThanOrEqual(17);
});

test("each skill of bot is clearly quicker than the one below", async ({ annotate }) => {
  const [easy = 0, normal = 0, hard = 0] = BOT_SKILLS.map((skill) =>
    meanTimeS((race, playerId) => dashBot(race, playerId, BOT_STYLES[skill], race.seed)),
  );
  await annotate(`easy ${easy.toFixed(1)} s, normal ${normal.toFixed(1)} s, hard ${hard.toFixed(1)} s`);

  expect(easy - normal).toBeGreaterThan(8);
  expect(normal - hard).toBeGreaterThan(8);
});

test("high knees that stop for every move still beat faultless tapping, which beats the Run toggle", async ({
  annotate,
}) => {
  const drivers = [highKnees(0.9, 1400), faultless(TAP_CAP), faultless(TOGGLE_CAP)];
  const [knees = 0, tapping = 0, toggle = 0] = drivers.map(meanTimeS);
  await annotate(`high knees ${knees.toFixed(1)} s, tapping ${tapping.toFixed(1)} s, toggle ${toggle.toFixed(1)} s`);

  expect(tapping - knees).toBeGreaterThan(2);
  expect(toggle - tapping).toBeGreaterThan(2);
});

test.for([6, 12, 21])("mashing Jump and Duck every %i ticks is slower than timing them", (everyTicks) => {
  const masher: Driver = (race, playerId) => {
    const bot = faultless(TAP_CAP)(race, playerId);
    let ticks = 0;
    return () => ({ ...bot(), oneShot: (["jump", "duck"] as const)[ticks++ % everyTicks] ?? null });
  };
  expect(meanTimeS(masher)).toBeGreaterThan(meanTimeS(faultless(TAP_CAP)) + 2);
});
