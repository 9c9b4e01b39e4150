import {
  type Bot,
  type BotIntent,
  type BotSkill,
  between,
  chance,
  type Lane,
  type OneShot,
  seeded,
} from "../../kit/index.ts";
import { LANES, type Obstacle } from "./course.ts";
import type { Race, Runner } from "./runner.ts";

export interface BotStyle {
  /** Its pace for each stretch is drawn from this range. */
  intensity: [low: number, high: number];
  /** How long before an obstacle it moves. */
  leadMs: number;
  missChance: number;
  coinChance: number;
}

export const BOT_STYLES: Record<BotSkill, BotStyle> = {
  easy: { intensity: [0.45, 0.7], leadMs: 300, missChance: 0.25, coinChance: 0.4 },
  normal: { intensity: [0.62, 0.86], leadMs: 300, missChance: 0.12, coinChance: 0.6 },
  hard: { intensity: [0.78, 1], leadMs: 300, missChance: 0.05, coinChance: 0.8 },
};

const STUNT_FOR: Record<Obstacle["kind"], OneShot | null> = { hurdle: "jump", bar: "duck", wall: null };

function nearestOpenLane(wall: Obstacle, from: Lane): Lane {
  const open = LANES.filter((lane) => !wall.lanes.includes(lane));
  return open.reduce((best, lane) => (Math.abs(lane - from) < Math.abs(best - from) ? lane : best));
}

/** It sees what a player sees, and makes up its mind once per obstacle. */
export function dashBot(race: Race, playerId: string, style: BotStyle, seed: number): Bot {
  const random = seeded(seed);
  const intent: BotIntent = { intensity: 0, lane: 0, plank: false, oneShot: null };
  let plan = { obstacle: -1, willMove: false, wantsCoins: false };

  function replan(runner: Runner): void {
    intent.intensity = between(random, ...style.intensity);
    plan = {
      obstacle: runner.nextObstacle,
      willMove: !chance(random, style.missChance),
      wantsCoins: chance(random, style.coinChance),
    };
  }

  const runner = race.runners.find((candidate) => candidate.playerId === playerId);

  return () => {
    intent.oneShot = null;
    if (!runner) return intent;
    if (plan.obstacle !== runner.nextObstacle) replan(runner);
    const obstacle = race.course.obstacles[runner.nextObstacle];
    const coin = race.course.coins[runner.nextCoin];
    const gorge = race.course.gorges.find(({ toM }) => runner.distanceM < toM);
    const leadM = (runner.speedMps * style.leadMs) / 1000;

    intent.plank = gorge !== undefined && runner.distanceM >= gorge.fromM - leadM;
    if (plan.wantsCoins && coin && obstacle && coin.atM < obstacle.atM) intent.lane = coin.lane;
    if (obstacle && plan.willMove && obstacle.atM - runner.distanceM <= leadM) {
      plan.willMove = false;
      intent.oneShot = STUNT_FOR[obstacle.kind];
      if (obstacle.kind === "wall") intent.lane = nearestOpenLane(obstacle, intent.lane);
    }
    return intent;
  };
}
