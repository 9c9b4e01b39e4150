import type skipping from "@romp/shared/games/skipping/rules";
import { lineUp, type NowOf, PALETTE, type Point, type Stage } from "../../kit/index.ts";
import { claw, crab, pennant, SHELL } from "./props.ts";

export type Now = NowOf<typeof skipping>;

const { ink, cream, sun, coral } = PALETTE;
export const MIDDLE = 640;
const GROUND_Y = 590;
const CRAB = { apart: 612, y: 450 };
const HALF_SPAN = 545;
/** Wide enough that eight name tags do not touch. */
const ROW_WIDTH = 1030;
const KNOTS = 36;

export const heroSize = (seats: number): number => Math.min(210, 1.05 * lineUp(0, seats, { width: ROW_WIDTH }).size);

/** A crowd's rows close up, to stay on the sand and inside the rope. */
export function spotOf(seat: number, seats: number): Point {
  const { x, y } = lineUp(seat, seats, { y: GROUND_Y, width: seats > 5 ? ROW_WIDTH : 900 });
  return { x, y: GROUND_Y + 0.7 * (y - GROUND_Y) };
}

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
  const lowestY = GROUND_Y + 8 - height * 0.66 * heroSize(seats);
  const clawY = 420 - 90 * height;
  const down = Math.cos(2 * Math.PI * turn);
  const bellyY = down > 0 ? clawY + down * (lowestY - clawY) : clawY + down * (clawY - 262);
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
  const width = 10 - 3 * Math.sin(2 * Math.PI * swing.turn);
  if (isHigh) {
    for (const [index, knot] of knots.entries()) {
      if (index % 2 === 0 && index > 5 && index < KNOTS - 5)
        stage.put(pennant, { ...knot, variant: index % 4 ? cream : coral });
    }
  }
  stage.line(knots, { width: width + 7, color: ink });
  stage.line(knots, { width, color: isHigh ? coral : sun });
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
