import { FRAME } from "../../kit/stage/frame.ts";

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

/** Up to this many seats stand in one row, with room for a full plate each. */
export const ROOMY_SEATS = 8;

function rowsFor(count: number): { groundYs: number[]; tallest: number } {
  if (count <= ROOMY_SEATS) return { groundYs: [566], tallest: 224 };
  if (count <= 24) return { groundYs: [505, 628], tallest: 112 };
  return { groundYs: [474, 554, 634], tallest: 70 };
}

/** Centred rows, filled from the back left. */
export function seatSpots(count: number): SeatSpot[] {
  const { groundYs, tallest } = rowsFor(count);
  const columns = Math.ceil(count / groundYs.length);
  const width = Math.min(WIDEST_SEAT, STAGE_WIDTH / columns);
  return groundYs.flatMap((groundY, row) => {
    const inRow = Math.min(columns, count - row * columns);
    return Array.from({ length: inRow }, (_, column) => ({
      x: FRAME.width / 2 + (column - (inRow - 1) / 2) * width,
      groundY,
      width,
      size: Math.min(tallest, width * 1.25),
    }));
  });
}
