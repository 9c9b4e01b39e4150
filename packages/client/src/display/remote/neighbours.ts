/** Which of some things on a screen an arrow leads to. */
import type { Box } from "../../kit/stage/frame.ts";

export type Direction = "left" | "right" | "up" | "down";

/** Something a little out of line counts as this much further than something straight ahead. */
const DETOUR = 3;

/** A box as seen when heading that way: how far ahead it starts and ends, and where it lies across. */
function facing(direction: Direction, { left, top, width, height }: Box) {
  const isLevel = direction === "left" || direction === "right";
  const [along, length, across, breadth] = isLevel ? [left, width, top, height] : [top, height, left, width];
  const near = direction === "right" || direction === "down" ? along : -(along + length);
  return { near, middle: near + length / 2, far: near + length, from: across, to: across + breadth };
}

function least<Thing>(things: readonly Thing[], cost: (thing: Thing) => number): Thing | undefined {
  const costs = things.map(cost);
  const lowest = Math.min(...costs);
  return Number.isFinite(lowest) ? things[costs.indexOf(lowest)] : undefined;
}

/** Up and down take the next row, however little of it lies in line, so that a list skips nothing. */
export function neighbour<Thing>(
  origin: Box,
  direction: Direction,
  things: readonly Thing[],
  boxOf: (thing: Thing) => Box,
): Thing | undefined {
  const here = facing(direction, origin);
  const detour = direction === "up" || direction === "down" ? 0.01 : DETOUR;
  return least(things, (thing) => {
    const there = facing(direction, boxOf(thing));
    if (there.middle <= here.far || there.near < here.middle) return Number.POSITIVE_INFINITY;
    const aside = Math.max(0, there.from - here.to, here.from - there.to);
    const offCentre = Math.abs(there.from + there.to - here.from - here.to);
    return there.near - here.far + detour * aside + 0.001 * offCentre;
  });
}

export function nearest<Thing>(origin: Box, things: readonly Thing[], boxOf: (thing: Thing) => Box): Thing | undefined {
  return least(things, (thing) => Math.hypot(boxOf(thing).left - origin.left, boxOf(thing).top - origin.top));
}
