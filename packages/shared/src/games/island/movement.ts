import { lengthOf, type Point, snap, tileAt } from "./grid.ts";
import { isWalkable, type Land } from "./land.ts";

export const GAITS = ["idle", "walk", "run"] as const;
export type Gait = (typeof GAITS)[number];

export const STEP_HZ = 15;
export const STEP_MS = 1000 / STEP_HZ;
const SPEED_MPS: Record<Gait, number> = { idle: 0, walk: 2, run: 4 };

/** Where a player wants to go. Only the direction of (x, y) counts, never its length. */
export interface Intent extends Point {
  gait: Gait;
}

export interface Move extends Intent {
  seq: number;
}

export function isStill({ x, y, gait }: Intent): boolean {
  return gait === "idle" || (x === 0 && y === 0);
}

/**
 * One step, for the server and for prediction alike. Each axis moves on its own, so a player slides along a shore
 * and cannot slip between two tiles that touch at a corner. A step is too short to skip a tile.
 */
export function stepFrom(land: Land, from: Point, intent: Intent): Point {
  let { x, y } = from;
  if (isStill(intent)) return { x, y };
  // Scaled up first, because the square of a tiny number loses its digits and would lengthen the step.
  const longest = Math.max(Math.abs(intent.x), Math.abs(intent.y));
  const east = intent.x / longest;
  const south = intent.y / longest;
  const scale = SPEED_MPS[intent.gait] / STEP_HZ / lengthOf(east, south);
  const nextX = snap(x + east * scale);
  if (isWalkable(land, tileAt(nextX, y))) x = nextX;
  const nextY = snap(y + south * scale);
  if (isWalkable(land, tileAt(x, nextY))) y = nextY;
  return { x, y };
}
