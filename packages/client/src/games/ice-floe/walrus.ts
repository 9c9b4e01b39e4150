/** The walrus, and the warning of where it will slide. */
import { type Charge, lengthOf, radiusAt, type Vector, WALRUS } from "@romp/shared/games/ice-floe/floe";
import { PALETTE, type Stage } from "../../kit/index.ts";
import { ripple, walrus, warning } from "./art.ts";
import { onScreen, SLANT } from "./scenery.ts";

const STRIPE = 34;
const TAPE_WIDTH = 10;

const onPath = ({ middle, heading }: Charge, along: number, aside = 0): Vector => ({
  x: middle.x + heading.x * along - heading.y * aside,
  y: middle.y + heading.y * along + heading.x * aside,
});

/** How far the ice reaches each way, along a line that is `aside` from the path's middle. */
const reachOf = (charge: Charge, timeMs: number, aside = 0): number =>
  Math.sqrt(Math.max(0, radiusAt(timeMs) ** 2 - lengthOf(onPath(charge, 0, aside)) ** 2));

/** It waits at the ice's edge, since the start of its run-up is off the screen. */
const slidTo = (charge: Charge, timeMs: number): number =>
  Math.max(-reachOf(charge, timeMs) - 40, (WALRUS.speed * (timeMs - charge.startsMs)) / 1000 - WALRUS.runUp);

export const placeOf = (charge: Charge, timeMs: number): Vector => onPath(charge, slidTo(charge, timeMs));

/** Taped off and signed. Arrows would read as an invitation. */
export function drawPath(stage: Stage, charge: Charge, timeMs: number): void {
  const from = slidTo(charge, timeMs);
  const at = (along: number, aside = 0) => onScreen(onPath(charge, along, aside), timeMs);
  const tapes = [-WALRUS.radius, WALRUS.radius].map((aside) => {
    const reach = reachOf(charge, timeMs, aside);
    return { aside, reach, start: Math.min(reach, Math.max(from, -reach)) };
  });
  if (tapes.every(({ start, reach }) => start >= reach)) return;
  const corners = tapes.flatMap(({ aside, start, reach }) =>
    (aside < 0 ? [start, reach] : [reach, start]).map((along) => at(along, aside)),
  );
  stage.shape(corners, { color: PALETTE.ink, alpha: 0.3 });
  for (const { aside, start, reach } of tapes) {
    stage.line([at(start, aside), at(reach, aside)], { width: TAPE_WIDTH + 4, color: PALETTE.ink });
    for (let along = reach - STRIPE; along > start; along -= 2 * STRIPE)
      stage.line([at(along, aside), at(along + STRIPE - 3, aside)], { width: TAPE_WIDTH, color: PALETTE.sun });
  }
  for (const along of [-170, 10, 190]) {
    const { x, y } = at(along);
    if (along > from) stage.put(warning, { x, y: y + 30 });
  }
}

export function drawWalrus(stage: Stage, charge: Charge, timeMs: number): void {
  const ms = timeMs - charge.startsMs;
  const surfaced = Math.min(1, (ms + WALRUS.glareMs) / 300, (1700 - ms) / 300);
  if (surfaced <= 0) return;
  const place = placeOf(charge, timeMs);
  const { x, y } = onScreen(place, timeMs);
  const heave = ms < 0 && !stage.isCalm ? 0.05 * Math.sin(ms / 90) : 0;
  if (lengthOf(place) > radiusAt(timeMs) + 30) stage.put(ripple, { x, y: y + 6, scale: 2, stretch: 0.7 });
  const angle = ms < 0 ? 0 : Math.atan((SLANT * charge.heading.y) / charge.heading.x);
  stage.put(walrus, { x, y, angle, flip: charge.heading.x < 0, stretch: surfaced + heave });
}
