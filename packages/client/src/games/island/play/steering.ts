import { centreOf, lengthOf, type Point, tileAt } from "@romp/shared/games/island/grid";
import { isWalkable, type Land } from "@romp/shared/games/island/land";
import { type Intent, stepFrom } from "@romp/shared/games/island/movement";

/** A stick tilted less than the first does nothing, and past the second it runs. */
const WALK_TILT = 0.18;
const RUN_TILT = 0.7;

export function intentOf({ x, y }: Point): Intent {
  const tilt = lengthOf(x, y);
  if (tilt < WALK_TILT) return { x: 0, y: 0, gait: "idle" };
  return { x: x / tilt, y: y / tilt, gait: tilt < RUN_TILT ? "walk" : "run" };
}

/** North, east, south or west, whichever is nearest. */
export function compassOf({ x, y }: Point): Point {
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

/**
 * Side-steps a trunk or a rock that the player is running straight into. It only changes what is asked of the server.
 * Water still stops them, since that is how they line up a bridge.
 */
export function roundObstacles(land: Land, from: Point, intent: Intent): Intent {
  const ahead = compassOf(intent);
  const to = stepFrom(land, from, intent);
  const blocker = tileAt(from.x + ahead.x, from.y + ahead.y);
  const isStopped = ahead.x === 0 ? to.y === from.y : to.x === from.x;
  if (!isStopped || land.terrain[blocker] === "water") return intent;

  const across = { x: Math.abs(ahead.y), y: Math.abs(ahead.x) };
  const centre = centreOf(blocker);
  const lean = across.x * (from.x + intent.x - centre.x) + across.y * (from.y + intent.y - centre.y);
  for (const side of lean < 0 ? [-1, 1] : [1, -1]) {
    const [x, y] = [side * across.x, side * across.y];
    const isClear =
      isWalkable(land, tileAt(from.x + x, from.y + y)) && isWalkable(land, tileAt(centre.x + x, centre.y + y));
    if (isClear) return { x, y, gait: intent.gait };
  }
  return intent;
}
