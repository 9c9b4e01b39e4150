import { type Body, blendBodies, distance, heightOf, lowest, middle, split, torsoLeanDegrees } from "./body.ts";

const STILL_MS = 1500;
const RESTLESS_MS = 5000;
/** In body lengths: room for a fidgeting child, but not for a step. */
const MAX_SWAY = 0.07;
/** In body lengths: room to run on the spot, but not to cross the room. */
const MAX_WANDER = 0.35;
const MAX_LEAN_DEGREES = 20;
const MAX_KNEE_SPLIT = 0.1;
/** A standing thigh spans about 0.3 of the height; a sitting or squatting one, next to none. */
const MIN_THIGH_SHARE = 0.2;

/** On at least one straight leg. */
export function isErect(body: Body): boolean {
  const thigh = lowest(body, "knee") - middle(body, "hip").y;
  return Math.abs(torsoLeanDegrees(body)) < MAX_LEAN_DEGREES && thigh > MIN_THIGH_SHARE * heightOf(body);
}

function isStanding(body: Body): boolean {
  return isErect(body) && Math.abs(split(body, "knee")) < MAX_KNEE_SPLIT * heightOf(body);
}

function hasMoved(from: Body, to: Body): boolean {
  return (["shoulder", "hip", "ankle"] as const).some(
    (pair) => distance(middle(from, pair), middle(to, pair)) > MAX_SWAY * heightOf(from),
  );
}

/**
 * Waits for the player to stand still, and averages the jitter out of how they stand.
 * A child who starts running instead is measured at their tallest, once they have kept to one spot for long enough.
 */
export class Calibration {
  #still: { mean: Body; frames: number; sinceMs: number } | null = null;
  #restless: { tallest: Body; x: number; sinceMs: number } | null = null;
  progress = 0;

  restart(): void {
    this.#still = null;
    this.#restless = null;
    this.progress = 0;
  }

  /** The standing body, once it is known. */
  next(body: Body, timeMs: number): Body | null {
    this.#watchStillness(body, timeMs);
    if (isErect(body)) this.#watchSpot(body, timeMs);
    const still = (timeMs - (this.#still?.sinceMs ?? timeMs)) / STILL_MS;
    const restless = (timeMs - (this.#restless?.sinceMs ?? timeMs)) / RESTLESS_MS;
    this.progress = Math.min(1, Math.max(still, restless));
    if (this.#still && still >= 1) return this.#still.mean;
    return this.#restless && restless >= 1 && isErect(body) ? this.#restless.tallest : null;
  }

  #watchStillness(body: Body, timeMs: number): void {
    if (!isStanding(body) || (this.#still && hasMoved(this.#still.mean, body))) {
      this.#still = null;
      return;
    }
    this.#still ??= { mean: body, frames: 0, sinceMs: timeMs };
    this.#still.mean = blendBodies(this.#still.mean, body, 1 / ++this.#still.frames);
  }

  #watchSpot(body: Body, timeMs: number): void {
    const { x } = middle(body, "hip");
    if (!this.#restless || Math.abs(x - this.#restless.x) > MAX_WANDER * heightOf(body)) {
      this.#restless = { tallest: body, x, sinceMs: timeMs };
    } else if (heightOf(body) > heightOf(this.#restless.tallest)) this.#restless.tallest = body;
  }
}
