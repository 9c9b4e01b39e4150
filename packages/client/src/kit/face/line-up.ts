import { FRAME } from "../stage/frame.ts";
import type { Face } from "./face.ts";
import type { Point } from "./stage.ts";

const LARGEST = 230;
const MOST_IN_ONE_ROW = 10;
/** Any more, and a name has no room. */
const MOST_IN_EACH_ROW = 14;
/** From one row's feet to the next's: this share of a hero's square, and a tag. */
const PITCH = { share: 0.86, tag: 18 };

export interface Spot extends Point {
  size: number;
  /** The room between this seat's neighbours. */
  tagWidth: number;
}

/** Too many for one row, or for each to have sparks and sounds of their own. */
export const isCrowd = (seats: number): boolean => seats > MOST_IN_ONE_ROW;

/** Where a seat stands when everyone is side by side. A crowd forms rows, behind and above the first, within `height`. */
export function lineUp(
  seat: number,
  seats: number,
  { y = 620, width = 1200, height = 250 }: { y?: number; width?: number; height?: number } = {},
): Spot {
  const rows = isCrowd(seats) ? Math.max(2, Math.ceil(seats / MOST_IN_EACH_ROW)) : 1;
  const firstIn = (row: number): number => Math.ceil((row * seats) / rows);
  const row = Math.floor((seat * rows) / seats);
  const gap = Math.min(LARGEST + 30, width / Math.ceil(seats / rows));
  const size = Math.min(LARGEST, 1.1 * gap, (height - (rows - 1) * PITCH.tag) / (1 + (rows - 1) * PITCH.share));
  // The last seats are at the front, so that drawing in order puts the near in front of the far.
  return {
    x: FRAME.width / 2 + (seat - (firstIn(row) + firstIn(row + 1) - 1) / 2) * gap,
    y: y - (rows - 1 - row) * (PITCH.share * size + PITCH.tag),
    size,
    tagWidth: gap - 4,
  };
}

export const heroSizeOf = (face: Face, seats: number): number => face.heroSize?.(seats) ?? lineUp(0, seats).size;
