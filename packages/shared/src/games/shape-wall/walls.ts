import { ARM_POSES, type Arms, pick, type Random, shuffled } from "../../kit/index.ts";

export const WALLS = 16;
/** From this wall on they spin on the way, which swaps left for right. */
export const FIRST_SPINNER = 10;
/** Shares of a wall's journey. The star comes so soon after the spin that it goes to those who think ahead. */
export const SPIN = { from: 0.3, until: 0.48 } as const;
export const STAR_LINE = 0.6;

/** `arms` is the hole as it arrives, after any spin. */
export type Wall = { arms: Arms; isLow: boolean; spins: boolean; travelMs: number };

const TRAVEL_MS = [4800, 3800, 3500, 3600, 3000, 2700, 2700, 2300, 2100, 1900, 3800, 3300, 3000, 2700, 2500, 2500];
const EVERY_POSE = ARM_POSES.flatMap((left) => ARM_POSES.map((right) => ({ left, right })));

export const isSame = (one: Arms, other: Arms): boolean => one.left === other.left && one.right === other.right;
export const mirrored = ({ left, right }: Arms): Arms => ({ left: right, right: left });

/** Two even poses to learn on, then lopsided ones. Staying as you are never fits, and no squat follows a squat. */
export function planWalls(random: Random): Wall[] {
  const lows = [3, pick(random, [5, 6]), pick(random, [8, 9]), pick(random, [12, 13]), 15];
  const even = shuffled(random, ["up", "side"] as const).map((arm) => ({ left: arm, right: arm }));
  const walls: Wall[] = [];
  for (const [index, travelMs] of TRAVEL_MS.entries()) {
    const [isLow, spins] = [lows.includes(index), index >= FIRST_SPINNER];
    const fresh = EVERY_POSE.filter((pose) => !walls.slice(-3).some(({ arms }) => isSame(arms, pose)));
    const allowed = fresh.filter(({ left, right }) => left !== right || (!spins && left !== "down"));
    walls.push({ arms: even[index] ?? pick(random, allowed), isLow, spins, travelMs });
  }
  return walls;
}
