import { type Body, blendBodies, distance, heightOf, lowest, middle, split, torsoLeanDegrees } from "./body.ts";

const STILL_MS = 1500;
/** In body lengths: room for a fidgeting child, but not for a step. */
const MAX_SWAY = 0.07;
const MAX_LEAN_DEGREES = 20;
const MAX_KNEE_SPLIT = 0.1;
/** A standing thigh spans about 0.3 of the height; a sitting or squatting one, next to none. */
const MIN_THIGH_SHARE = 0.2;

function isStanding(body: Body): boolean {
  const height = heightOf(body);
  return (
    Math.abs(torsoLeanDegrees(body)) < MAX_LEAN_DEGREES &&
    Math.abs(split(body, "knee")) < MAX_KNEE_SPLIT * height &&
    lowest(body, "knee") - middle(body, "hip").y > MIN_THIGH_SHARE * height
  );
}

function hasMoved(from: Body, to: Body): boolean {
  return (["shoulder", "hip", "ankle"] as const).some(
    (pair) => distance(middle(from, pair), middle(to, pair)) > MAX_SWAY * heightOf(from),
  );
}

/** Waits for the player to stand still, and averages the jitter out of how they stand. */
export class Calibration {
  #still: { mean: Body; frames: number; sinceMs: number } | null = null;
  progress = 0;

  restart(): void {
    this.#still = null;
    this.progress = 0;
  }

  /** The standing body, once they have stood for long enough. */
  next(body: Body, timeMs: number): Body | null {
    if (!isStanding(body) || (this.#still && hasMoved(this.#still.mean, body))) {
      this.restart();
      return null;
    }
    this.#still ??= { mean: body, frames: 0, sinceMs: timeMs };
    this.#still.mean = blendBodies(this.#still.mean, body, 1 / ++this.#still.frames);
    this.progress = Math.min(1, (timeMs - this.#still.sinceMs) / STILL_MS);
    return this.progress === 1 ? this.#still.mean : null;
  }
}
