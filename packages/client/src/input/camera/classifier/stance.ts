import { type Body, heightOf, lowest, middle, shoulderWidth, torsoLeanDegrees } from "./body.ts";
import { catchUp } from "./smoothing.ts";

const FOLLOW_LAG_MS = 700;
const UPRIGHT_LEAN_DEGREES = 25;
/** How far the torso's, thigh's or shin's share of the height may be from its calibrated share. */
const LOOSE_FIT = 0.07;
const EXACT_FIT = 0.025;
/** In body lengths. Someone this much lower and shorter is crouching, unless their proportions fit exactly. */
const SUNK = 0.06;
/** Shoulders that keep this share of their width still face the camera. */
const FACING = 0.75;
/** In body lengths. Anyone narrower was calibrated side-on. */
const MIN_WIDTH = 0.22;
const MAX_LEAN_PER_DIP = 2.5;

/** A body measured against how it stands. Distances are in body lengths. */
export interface Posture {
  /** Read from the waist up. The legs of such a body are made up, and `crouch` is a bow. */
  seated: boolean;
  /** One body length, in picture heights. */
  length: number;
  /** Has the proportions of standing, whatever its size: stepping back keeps them, and crouching does not. */
  upright: boolean;
  /** Above standing height; negative in a crouch. */
  hipRise: number;
  shoulderRise: number;
  /** How far hips and shoulders have both sunk towards the feet. A bow leaves it at 0, and so does a tuck jump. */
  crouch: number;
  /** From the calibration spot, positive to the player's left. */
  aside: number;
  /** How far the trunk leans to the player's left. A bow seen from the side leaves it at 0. */
  leanDegrees: number;
}

const PARTS = ["torso", "thigh", "shin"] as const;

function proportions(body: Body): Record<(typeof PARTS)[number] | "width", number> {
  const hipY = middle(body, "hip").y;
  const height = heightOf(body);
  const torso = (hipY - middle(body, "shoulder").y) / height;
  const thigh = (lowest(body, "knee") - hipY) / height;
  return { torso, thigh, shin: 1 - torso - thigh, width: shoulderWidth(body) / height };
}

/** Positive when the shoulder at the larger x is the lower. */
function shoulderDipDegrees({ left_shoulder: left, right_shoulder: right }: Body): number {
  return (Math.atan((left.y - right.y) / (left.x - right.x)) * 180) / Math.PI || 0;
}

/** How the player stands. People drift nearer and further as they play, so it follows them while they are upright. */
export class Stance {
  readonly #proportions: ReturnType<typeof proportions>;
  readonly #axisX: number;
  readonly #homeAside: number;
  /** A propped phone is seldom level. */
  readonly #restingLeanDegrees: number;
  readonly #restingDipDegrees: number;
  #length: number;
  #hipY: number;
  #stale = false;

  constructor(standing: Body, aspect: number) {
    this.#proportions = proportions(standing);
    this.#restingLeanDegrees = torsoLeanDegrees(standing);
    this.#restingDipDegrees = shoulderDipDegrees(standing);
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
    const rise = this.#rise(body);
    const leanDegrees = this.#lean(body);
    return {
      ...rise,
      seated: false,
      length: this.#length,
      upright,
      aside: this.#offAxis(body) - this.#homeAside,
      leanDegrees,
    };
  }

  /** A lean dips one shoulder. A bow by someone half turned slopes the trunk as much, and leaves them level. */
  #lean(body: Body): number {
    if (shoulderWidth(body) < FACING * Math.max(MIN_WIDTH, this.#proportions.width) * this.#length) return 0;
    const lean = torsoLeanDegrees(body) - this.#restingLeanDegrees;
    const dip = Math.sign(lean) * (shoulderDipDegrees(body) - this.#restingDipDegrees);
    return Math.sign(lean) * Math.min(Math.abs(lean), MAX_LEAN_PER_DIP * Math.max(0, dip));
  }

  #rise(body: Body): Pick<Posture, "hipRise" | "shoulderRise" | "crouch"> {
    const hipRise = (this.#hipY - middle(body, "hip").y) / this.#length;
    const shoulderRise = (this.#hipY - middle(body, "shoulder").y) / this.#length - this.#proportions.torso;
    return { hipRise, shoulderRise, crouch: Math.min(-hipRise, -shoulderRise, 1 - heightOf(body) / this.#length) };
  }

  /** Measured from the camera's axis, where perspective shrinks offset and body alike: walking back is no side step. */
  #offAxis(body: Body): number {
    return (middle(body, "hip").x - this.#axisX) / this.#length;
  }

  #isUpright(body: Body): boolean {
    const shares = proportions(body);
    const misfit = Math.max(...PARTS.map((part) => Math.abs(shares[part] - this.#proportions[part])));
    const sunk = !this.#stale && this.#rise(body).crouch > SUNK;
    // Seen from above, a squat shortens every part alike. But unlike a step back, it leaves the shoulders as wide.
    const widened = shares.width - this.#proportions.width;
    const fits = sunk ? Math.max(misfit, widened) < EXACT_FIT : misfit < LOOSE_FIT;
    return fits && Math.abs(torsoLeanDegrees(body)) < UPRIGHT_LEAN_DEGREES;
  }
}
