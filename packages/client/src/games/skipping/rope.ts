import type skipping from "@romp/shared/games/skipping/rules";
import {
  isCrowd,
  lineUp,
  MOVE_COLORS,
  moveSign,
  type NowOf,
  PALETTE,
  type Point,
  type Stage,
} from "../../kit/index.ts";
import { claw, crab, pennant, SHELL } from "./props.ts";

export type Now = NowOf<typeof skipping>;

const { ink, cream } = PALETTE;
const MIDDLE = 640;
/** The top of the rope's arc. */
const TOP_Y = 205;
const CRAB = { apart: 612, y: 450 };
const HALF_SPAN = 545;
const KNOTS = 36;

export const spotOf = (seat: number, seats: number) =>
  lineUp(
    seat,
    seats,
    isCrowd(seats) ? { y: 652, width: 1090, height: 250 } : { y: 600, width: seats > 5 ? 1030 : 900, height: 210 },
  );

export const heroSize = (seats: number): number => spotOf(0, seats).size;

export interface Swing {
  /** From one pass to the next: up behind the players, overhead at a half, and down in front. */
  turn: number;
  /** From 0 for a rope at the feet to 1 for one at the head. */
  height: number;
  isHanging: boolean;
}

export function swingOf({ view: { pass, before }, timeMs }: Now): Swing {
  if (!pass) return { turn: 0, height: 0, isHanging: false };
  const rising = pass.fromMs === 0 ? 1 : Math.max(0, timeMs - pass.fromMs) / pass.turnMs;
  const falling = Math.min(1, 1 - (pass.atMs - timeMs) / pass.turnMs);
  const turn = rising < 0.5 ? rising : Math.max(0.5, falling);
  const [from, to] = [Number(before === "duck"), Number(pass.move === "duck")];
  return { turn, height: from + (to - from) * Math.min(1, turn / 0.4), isHanging: rising > 0.6 && falling < 0.5 };
}

/** The rope's knots, from one claw to the other. Its belly is flat, so that it reaches the outermost feet too. */
function knotsOf({ turn, height }: Swing, seats: number): Point[] {
  // A low rope sweeps down to the nearest feet, and a high one stops at the furthest heads.
  const [feetY, headY] = [spotOf(seats - 1, seats).y + 4, spotOf(0, seats).y - 0.62 * heroSize(seats)];
  const lowestY = feetY + height * (headY - feetY);
  const clawY = 420 - 90 * height;
  const down = Math.cos(2 * Math.PI * turn);
  const bellyY = down > 0 ? clawY + down * (lowestY - clawY) : clawY + down * (clawY - TOP_Y);
  const endY = clawY + 22 * down;
  return Array.from({ length: KNOTS + 1 }, (_, knot) => {
    const along = -Math.cos((Math.PI * knot) / KNOTS);
    const sag = 1 - Math.abs(along) ** (4.5 + 2.5 * down);
    return { x: MIDDLE + HALF_SPAN * along, y: endY + sag * (bellyY - endY) };
  });
}

export function drawRope(stage: Stage, now: Now, swing: Swing): void {
  const knots = knotsOf(swing, now.seats);
  // It keeps the last pass's look while it is still among the players.
  const isHigh = (swing.turn < 0.2 ? now.view.before : now.view.pass?.move) === "duck";
  // It is thicker as it comes towards us.
  const width = 14 - 4 * Math.sin(2 * Math.PI * swing.turn);
  if (isHigh) {
    for (const [index, knot] of knots.entries()) {
      if (index % 2 === 0 && index > 5 && index < KNOTS - 5)
        stage.put(pennant, { ...knot, variant: index % 4 ? cream : MOVE_COLORS.duck });
    }
  }
  stage.line(knots, { width: width + 7, color: ink });
  const move = isHigh ? "duck" : "jump";
  stage.line(knots, { width, color: MOVE_COLORS[move] });
  // The rope wears its move's sign while it is overhead, and sheds it before it can hide anyone.
  const worn = Math.min(1, (swing.turn - 0.2) / 0.08, (0.9 - swing.turn) / 0.08);
  const middle = knots[KNOTS / 2];
  if (middle && worn > 0) stage.put(moveSign, { ...middle, scale: worn, variant: move });
}

export function drawCrabs(stage: Stage, now: Now, swing: Swing): void {
  const handY = knotsOf(swing, now.seats)[0]?.y ?? CRAB.y;
  const bob = 5 * Math.cos(2 * Math.PI * swing.turn) - 8 * swing.height;
  const variant = swing.isHanging && now.view.pass?.fromMs !== 0 ? "sly" : "merry";
  for (const side of [-1, 1]) {
    const [x, flip] = [MIDDLE + side * CRAB.apart, side > 0];
    const hand = { x: MIDDLE + side * (HALF_SPAN - 4), y: handY };
    const arm = [{ x: x - side * 40, y: CRAB.y }, { x: x - side * 76, y: CRAB.y - 4 }, hand];
    stage.line(arm, { width: 20, color: ink });
    stage.line(arm, { width: 11, color: SHELL });
    stage.put(crab, { x, y: CRAB.y, flip, variant, stretch: 1 - bob / 300 });
    stage.put(claw, { ...hand, flip, angle: side * (0.3 - 0.7 * Math.cos(2 * Math.PI * swing.turn)) });
  }
}
