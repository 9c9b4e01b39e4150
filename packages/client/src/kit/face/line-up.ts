import { FRAME } from "../stage/frame.ts";
import type { Face } from "./face.ts";
import type { Point } from "./stage.ts";

const MOST_IN_A_ROW = 10;
const LARGEST = 230;

/** The number of rows that lets heroes be largest in this much room. */
function rowsWithin(seats: number, width: number, height: number): number {
  const sizeIn = (rows: number): number => Math.min((1.1 * width) / Math.ceil(seats / rows), height / rows);
  return [1, 2, 3, 4].reduce((best, rows) => (sizeIn(rows) > sizeIn(best) ? rows : best));
}

/** Where a seat stands when everyone is side by side. A crowd forms rows, behind and above the first, within `height`. */
export function lineUp(
  seat: number,
  seats: number,
  { y = 620, width = 1200, height }: { y?: number; width?: number; height?: number } = {},
): Point & { size: number } {
  const rows = height ? rowsWithin(seats, width, height) : Math.ceil(seats / MOST_IN_A_ROW);
  const perRow = Math.ceil(seats / rows);
  const [row, column] = [Math.floor(seat / perRow), seat % perRow];
  const inThisRow = Math.min(perRow, seats - row * perRow);
  const gap = Math.min(LARGEST + 30, width / perRow);
  const size = Math.min(LARGEST, 1.1 * gap, height ? height / rows : LARGEST) / (height ? 1 : rows ** 0.3);
  // The last seats are at the front, so that drawing in order puts the near in front of the far.
  return { x: FRAME.width / 2 + (column - (inThisRow - 1) / 2) * gap, y: y - (rows - 1 - row) * size, size };
}

export const heroSizeOf = (face: Face, seats: number): number => face.heroSize?.(seats) ?? lineUp(0, seats).size;
