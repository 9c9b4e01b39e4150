import { type Body, distance, isVisible, middle, type Point } from "../body.ts";
import { JOINTS } from "../skeleton.ts";
import type { Moment } from "./moment.ts";

/** A median changes once half of this has passed, which is how long motion takes to show, and to go. */
const WINDOW_MS = 340;
/** The fewest pictures in which one slip of the model is outvoted. */
const MIN_PICTURES = 3;
/** In body lengths a second: what a statue sways by, and what counts as all out. */
const LIMB_SPEED = { still: 0.08, full: 0.6 };
const TRUNK_SPEED = { still: 0.04, full: 0.35 };
/** The speed that a landmark seems to have for each body length of the model's jitter. */
const SPEED_PER_JITTER = 13;

function median(values: number[]): number {
  const sorted = [...values].sort((first, second) => first - second);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** How far points typically are from their middle. Unlike a distance travelled, it does not add up jitter. */
function spread(points: Point[]): number {
  const centre = { x: median(points.map(({ x }) => x)), y: median(points.map(({ y }) => y)) };
  return median(points.map((point) => distance(point, centre)));
}

function trunkOf(body: Body): Point {
  const [shoulder, hip] = [middle(body, "shoulder"), middle(body, "hip")];
  return isVisible(body.left_hip) ? { x: (shoulder.x + hip.x) / 2, y: (shoulder.y + hip.y) / 2 } : shoulder;
}

/** Noise is independent of movement, so it is their squares that add. */
function share(speed: number, noise: number, { still, full }: typeof LIMB_SPEED): number {
  return (Math.sqrt(Math.max(0, speed ** 2 - noise ** 2)) - still) / (full - still);
}

/** How much the body moves, 0–1: by its two busiest joints, or by its trunk, which shows a slow creep. */
export class MotionMeter {
  readonly #recent: Pick<Moment, "body" | "timeMs">[] = [];

  next({ body, timeMs, length, jitter }: Moment): number {
    const recent = this.#recent;
    recent.push({ body, timeMs });
    while (recent.length > MIN_PICTURES && timeMs - (recent[0]?.timeMs ?? timeMs) > WINDOW_MS) recent.shift();
    if (recent.length < MIN_PICTURES) return 0;
    // Two pictures that come close together must not turn their jitter into speed.
    const usualGapMs = (timeMs - (recent[0]?.timeMs ?? timeMs)) / (recent.length - 1);
    const seconds = Math.max(usualGapMs, spread(recent.map((each) => ({ x: each.timeMs, y: 0 })))) / 1000;
    const speedOf = (place: (body: Body) => Point): number =>
      spread(recent.map((each) => place(each.body))) / length / seconds;
    // The model guesses at joints that it cannot see, and guesses differently each time.
    const [first = 0, second = 0] = JOINTS.filter((joint) => recent.every((each) => isVisible(each.body[joint])))
      .map((joint) => speedOf((each) => each[joint]))
      .sort((one, other) => other - one);
    const noise = SPEED_PER_JITTER * jitter;
    const limbs = share((2 * first + second) / 3, noise, LIMB_SPEED);
    return Math.min(1, Math.max(0, limbs, share(speedOf(trunkOf), noise / 2, TRUNK_SPEED)));
  }
}
