import { STAR_LINE } from "@romp/shared/games/shape-wall/walls";
import { isCrowd, lineUp, type Point } from "../../kit/index.ts";

export const MIDDLE = 640;
export const POOL = { top: 622, swimY: 712, color: "#36bdf0" } as const;
export const MONITORS = [
  { x: 112, y: 140 },
  { x: 1168, y: 140 },
] as const;
export const PANEL = { width: 260, height: 290 } as const;

const [FAR_Y, NEAR_Y] = [345, 562];
const FAR_SCALE = 0.52;
const WIDTH = 1200;

/** A wall dawdles far off, where the heroes do not hide it, and then rushes in. */
export const depthAt = (journey: number): number => journey ** 2.2;
export const STAR_DEPTH = depthAt(STAR_LINE);

/** Where something that will arrive at `x` is now. A `depth` of 0 is the arch, and 1 the players. */
export function onRunway(x: number, depth: number): Point & { scale: number } {
  const scale = FAR_SCALE + (1 - FAR_SCALE) * depth;
  return { x: MIDDLE + (x - MIDDLE) * scale, y: FAR_Y + (NEAR_Y - FAR_Y) * depth, scale };
}

/** A wall has a hole for each player, and blank panels beside them when there is room. A crowd shares a few large ones. */
export function panelsFor(seats: number): { holes: number; blanks: number; width: number } {
  const holes = isCrowd(seats) ? 5 : seats;
  return { holes, blanks: holes < 3 ? 1 : 0, width: Math.min(PANEL.width, WIDTH / holes) };
}

/** A crowd spills forward onto a deck over the pool, to leave the wall in sight. */
export const spotOf = (seat: number, seats: number) =>
  lineUp(seat, seats, isCrowd(seats) ? { y: 660, width: WIDTH, height: 236 } : { y: NEAR_Y, width: WIDTH });

export const heroSize = (seats: number): number => Math.min(spotOf(0, seats).size, panelsFor(seats).width);
