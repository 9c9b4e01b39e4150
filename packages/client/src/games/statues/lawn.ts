/** Where everyone runs: a few across the lawn, and more up it, each in a lane of their own. */
import { GOAL_M } from "@romp/shared/games/statues/rules";
import { type Cast, isCrowd, PALETTE, type Point, picture, type Stage, slab } from "../../kit/index.ts";

const MOST_ACROSS = 4;
const ACROSS = { startX: 200, goalX: 880, middleY: 530 };
const UP = { goalY: 322, width: 1230, lastTagY: 660, tagPitch: 24 };
/** Lanes narrower than this take turns at several rows of tags. */
const TAG_WIDTH = 88;

export const runsUp = (seats: number): boolean => seats > MOST_ACROSS;
const laneWidth = (seats: number): number => UP.width / seats;
const tagRows = (seats: number): number => Math.ceil(TAG_WIDTH / laneWidth(seats));
const startY = (seats: number): number => UP.lastTagY - UP.tagPitch * tagRows(seats);

export const heroSize = (seats: number): number =>
  runsUp(seats) ? Math.min(140, 42 + 0.8 * laneWidth(seats)) : 215 - 15 * seats;

export function spotOf({ seat, distanceM }: { seat: number; distanceM: number }, seats: number): Point {
  const [share, aside] = [Math.min(1, distanceM / GOAL_M), seat - (seats - 1) / 2];
  if (runsUp(seats))
    return { x: 640 + aside * laneWidth(seats), y: startY(seats) + share * (UP.goalY - startY(seats)) };
  return { x: ACROSS.startX + share * (ACROSS.goalX - ACROSS.startX), y: ACROSS.middleY + aside * 92 };
}

/** A name stays at the foot of its lane, where it is always to be found, and a ribbon leads from it to the hero. */
export function tagOf(player: Cast & { distanceM: number }, seats: number) {
  if (!runsUp(seats)) return { tag: "left", tagWidth: 150 } as const;
  const rows = tagRows(seats);
  const tag = { x: spotOf(player, seats).x, y: UP.lastTagY - UP.tagPitch * (player.seat % rows) };
  return { tag, tagWidth: rows * laneWidth(seats) - 2 };
}

const ribbon = picture({ left: -8, top: 0, width: 16, height: 64 }, (pen, color: string) => {
  pen.flat("M-7 0H7V64H-7Z", PALETTE.ink);
  pen.flat("M-5 0H5V64H-5Z", color);
});

export function drawRibbon(stage: Stage, player: Cast & { distanceM: number }, seats: number): void {
  const [from, { tag }] = [spotOf(player, seats), tagOf(player, seats)];
  if (tag === "left") return;
  const scale = isCrowd(seats) ? 0.7 : 1.2;
  stage.put(ribbon, { ...from, scale, stretch: (tag.y - from.y) / 64 / scale, variant: player.color });
}

const chequers = picture({ left: -760, top: -16, width: 1520, height: 32 }, (pen) => {
  pen.flat(slab(0, 0, 760, 16, 0), PALETTE.cream);
  for (let square = -47; square <= 47; square++) pen.flat(slab(16 * square, square % 2 ? 8 : -8, 8, 8, 0), PALETTE.ink);
});

export function drawGoal(stage: Stage, seats: number): void {
  const across = { x: ACROSS.goalX, y: 1060, angle: Math.PI / 2 };
  stage.put(chequers, runsUp(seats) ? { x: 640, y: UP.goalY } : across);
}
