import { type Body, heightOf, lowest, middle, torsoLeanDegrees } from "./body.ts";
import { catchUp } from "./smoothing.ts";

const FOLLOW_LAG_MS = 700;
const UPRIGHT_LEAN_DEGREES = 25;
/** Upright, the torso and thigh each keep at least this much of their calibrated share of the height. */
const UPRIGHT_SHARE = 0.85;

/** A body measured against how it stands. Distances are in body lengths. */
export interface Posture {
  /** One body length, in picture heights. */
  length: number;
  /** Has the proportions of standing, whatever its size: stepping back keeps them, and crouching does not. */
  upright: boolean;
  /** Above standing height; negative in a crouch. */
  hipRise: number;
  shoulderRise: number;
  /** From the calibration spot, positive to the player's left. */
  aside: number;
}

function proportions(body: Body): { torso: number; thigh: number } {
  const hipY = middle(body, "hip").y;
  const height = heightOf(body);
  return { torso: (hipY - middle(body, "shoulder").y) / height, thigh: (lowest(body, "knee") - hipY) / height };
}

/** How the player stands. People drift nearer and further as they play, so it follows them while they are upright. */
export class Stance {
  readonly #proportions: ReturnType<typeof proportions>;
  readonly #axisX: number;
  readonly #homeAside: number;
  #length: number;
  #hipY: number;
  #stale = false;

  constructor(standing: Body, aspect: number) {
    this.#proportions = proportions(standing);
    this.#axisX = aspect / 2;
    this.#length = heightOf(standing);
    this.#hipY = middle(standing, "hip").y;
    this.#homeAside = this.#offAxis(standing);
  }

  /** The player was out of view and may be back at any distance: believe their next upright frame outright. */
  expire(): void {
    this.#stale = true;
  }

  measure(body: Body, elapsedMs: number): Posture {
    const hipY = middle(body, "hip").y;
    const upright = this.#isUpright(body);
    if (upright) {
      const share = this.#stale ? 1 : catchUp(elapsedMs, FOLLOW_LAG_MS);
      this.#length += (heightOf(body) - this.#length) * share;
      this.#hipY += (hipY - this.#hipY) * share;
      this.#stale = false;
    }
    return {
      length: this.#length,
      upright,
      hipRise: (this.#hipY - hipY) / this.#length,
      shoulderRise: (this.#hipY - middle(body, "shoulder").y) / this.#length - this.#proportions.torso,
      aside: this.#offAxis(body) - this.#homeAside,
    };
  }

  /** Measured from the camera's axis, where perspective shrinks offset and body alike: walking back is no side step. */
  #offAxis(body: Body): number {
    return (middle(body, "hip").x - this.#axisX) / this.#length;
  }

  #isUpright(body: Body): boolean {
    const { torso, thigh } = proportions(body);
    return (
      Math.abs(torsoLeanDegrees(body)) < UPRIGHT_LEAN_DEGREES &&
      torso > this.#proportions.torso * UPRIGHT_SHARE &&
      thigh > this.#proportions.thigh * UPRIGHT_SHARE &&
      torso + thigh < 1
    );
  }
}
