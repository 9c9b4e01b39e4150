import { between, chance, type Lane, pick, type Random, seeded } from "../../kit/index.ts";

export const DIFFICULTIES = ["normal", "easy", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const LANES: readonly Lane[] = [-1, 0, 1];
export const COURSE_M = 660;
export const LANDSCAPES = 3;

/** A moving walkway on each side of a gorge carries people while they get down to the floor, and up again. */
export const WALKWAY_M = 25;
const GORGE_M = 30;

/** Hurdles and bars span the track. A wall blocks one or two lanes. */
export interface Obstacle {
  kind: "hurdle" | "bar" | "wall";
  atM: number;
  lanes: readonly Lane[];
}

export interface Gorge {
  fromM: number;
  toM: number;
}

export interface Coin {
  atM: number;
  lane: Lane;
}

/** Every list is in running order. */
export interface Course {
  obstacles: Obstacle[];
  gorges: Gorge[];
  coins: Coin[];
}

const LAYOUT: Record<Difficulty, { minGapM: number; maxGapM: number; wideWallChance: number }> = {
  easy: { minGapM: 28, maxGapM: 34, wideWallChance: 0 },
  normal: { minGapM: 20, maxGapM: 26, wideWallChance: 0.4 },
  hard: { minGapM: 15, maxGapM: 19, wideWallChance: 0.8 },
};

const KINDS = ["hurdle", "bar", "wall"] as const;
const RUN_UP_M = 34;
const CLEAR_OF_ENDS_M = 12;
const COIN_SPACING_M = 2.5;
/** Coins keep this far from obstacles, so that fetching one never leads into a wall. */
const COIN_MARGIN_M = 5;
const MAX_COINS_IN_A_ROW = 4;

function wallLanes(random: Random, wideChance: number, isFirst: boolean): Lane[] {
  const side = pick<Lane>(random, [-1, 1]);
  if (isFirst) return [0];
  if (chance(random, wideChance)) return chance(random, 0.3) ? [-1, 1] : [0, side];
  return [chance(random, 0.6) ? 0 : side];
}

function coinsBetween(random: Random, fromM: number, next: Obstacle): Coin[] {
  const open = LANES.filter((lane) => next.kind !== "wall" || !next.lanes.includes(lane));
  const lane = pick(random, open);
  const fits = Math.floor((next.atM - fromM - 2 * COIN_MARGIN_M) / COIN_SPACING_M) + 1;
  const count = Math.max(0, Math.min(MAX_COINS_IN_A_ROW, fits));
  return Array.from({ length: count }, (_, i) => ({
    lane,
    atM: next.atM - COIN_MARGIN_M - (count - 1 - i) * COIN_SPACING_M,
  }));
}

/** The same seed gives the same course, so only the seed travels to the display. */
export function buildCourse(seed: number, difficulty: Difficulty): Course {
  const random = seeded(seed);
  const { minGapM, maxGapM, wideWallChance } = LAYOUT[difficulty];
  // A gorge lies on each border between landscapes.
  const gorges = Array.from({ length: LANDSCAPES - 1 }, (_, i): Gorge => {
    const middleM = (COURSE_M * (i + 1)) / LANDSCAPES;
    return { fromM: middleM - GORGE_M / 2, toM: middleM + GORGE_M / 2 };
  });
  const obstacles: Obstacle[] = [];
  const coins: Coin[] = [];

  let fromM = 0;
  for (const gorge of [...gorges, null]) {
    const endM = (gorge ? gorge.fromM - WALKWAY_M : COURSE_M) - CLEAR_OF_ENDS_M;
    for (let atM = fromM + (fromM ? minGapM : RUN_UP_M); atM <= endM; atM += between(random, minGapM, maxGapM)) {
      // The first three teach one move each. After that, no kind comes twice running.
      const lesson = KINDS[obstacles.length];
      const kind =
        lesson ??
        pick(
          random,
          KINDS.filter((other) => other !== obstacles.at(-1)?.kind),
        );
      const lanes = kind === "wall" ? wallLanes(random, wideWallChance, lesson !== undefined) : LANES;
      const obstacle: Obstacle = { kind, atM, lanes };
      coins.push(...coinsBetween(random, fromM, obstacle));
      obstacles.push(obstacle);
      fromM = atM;
    }
    if (gorge) fromM = gorge.toM + WALKWAY_M;
  }
  return { obstacles, gorges, coins };
}

export type Ground = "track" | "launch" | "gorge" | "landing";

export function groundAt(course: Course, distanceM: number): Ground {
  for (const { fromM, toM } of course.gorges) {
    if (distanceM < fromM - WALKWAY_M) break;
    if (distanceM < fromM) return "launch";
    if (distanceM < toM) return "gorge";
    if (distanceM < toM + WALKWAY_M) return "landing";
  }
  return "track";
}
