import { FRAME } from "../stage/frame.ts";
import type { Face } from "./face.ts";
import type { Point } from "./stage.ts";

const MOST_IN_A_ROW = 10;
const LARGEST = 230;

/** Where a seat stands when everyone is side by side. A crowd forms rows, behind and above the first. */
export function lineUp(
  seat: number,
  seats: number,
  { y = 620, width = 1200 }: { y?: number; width?: number } = {},
): Point & { size: number } {
  const rows = Math.ceil(seats / MOST_IN_A_ROW);
  const perRow = Math.ceil(seats / rows);
  const [row, column] = [Math.floor(seat / perRow), seat % perRow];
  const inThisRow = Math.min(perRow, seats - row * perRow);
  const gap = Math.min(LARGEST + 30, width / perRow);
  const size = Math.min(LARGEST, 1.1 * gap) / rows ** 0.3;
  // The last seats are at the front, so that drawing in order puts the near in front of the far.
  return { x: FRAME.width / 2 + (column - (inThisRow - 1) / 2) * gap, y: y - (rows - 1 - row) * size, size };
}

export const heroSizeOf = (face: Face, seats: number): number => face.heroSize?.(seats) ?? lineUp(0, seats).size;
