import { FRAME } from "../../kit/stage/frame.ts";
import { seatRows } from "../../ui/seating.ts";

/** Where one seat's hero stands. Its name plate hangs just below. */
export interface SeatSpot {
  x: number;
  groundY: number;
  /** The room it has, side to side. */
  width: number;
  /** The side of the hero's box. */
  size: number;
}

const STAGE_WIDTH = 1240;
const WIDEST_SEAT = 260;

/** By the number of rows. */
const ROWS = [
  { groundYs: [566], tallest: 224 },
  { groundYs: [492, 630], tallest: 112 },
  { groundYs: [444, 543, 642], tallest: 78 },
] as const;

/** Centred rows, filled from the back left. */
export function seatSpots(count: number): SeatSpot[] {
  const rows = seatRows(count);
  const { groundYs, tallest } = ROWS[rows.length - 1] ?? ROWS[0];
  const width = Math.min(WIDEST_SEAT, STAGE_WIDTH / Math.ceil(count / rows.length));
  return groundYs.flatMap((groundY, row) =>
    (rows[row] ?? []).map((_, column, { length }) => ({
      x: FRAME.width / 2 + (column - (length - 1) / 2) * width,
      groundY,
      width,
      size: Math.min(tallest, width * 1.25),
    })),
  );
}
