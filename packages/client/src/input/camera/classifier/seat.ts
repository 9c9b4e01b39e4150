import { type Body, buildBody, distance, heightOf, isSeen, middle, type Pair, shoulderWidth } from "./body.ts";
import { catchUp } from "./smoothing.ts";
import type { Posture } from "./stance.ts";

/** A body length in shoulder widths, and in necks for someone who has turned aside. */
const LENGTH_IN_WIDTHS = 3.6;
const LENGTH_IN_NECKS = 5;
/** In body lengths below the shoulders. */
const TORSO = 0.37;
const LEGS: Partial<Record<Pair, number>> = { hip: TORSO, knee: 0.69, ankle: 1 };
/** A bow lowers the head about this much less than a squat of the same effort. */
const BOW_TO_CROUCH = 1.5;
/** People shift and slump in a chair. Within these bounds, in body lengths, that is slowly taken as how they sit. */
const SETTLE_LAG_MS = 2500;
const SETTLE_ASIDE = 0.05;
const SETTLE_CROUCH = 0.07;

export function areLegsInView(body: Body): boolean {
  return isSeen(body, "knee") && middle(body, "knee").y < 1;
}

/**
 * The model makes up the legs that it cannot see, anew in every frame. This hangs straight unseen ones from the
 * shoulders instead, so that a seated body can be followed and calibrated like any other.
 */
export function upperBodyOf(body: Body): Body {
  const top = middle(body, "shoulder");
  const length = Math.max(LENGTH_IN_WIDTHS * shoulderWidth(body), LENGTH_IN_NECKS * distance(body.nose, top));
  return buildBody((joint) => {
    const below = LEGS[joint.replace(/.*_/, "") as Pair];
    return below ? { x: top.x, y: top.y + below * length, visibility: 0 } : body[joint];
  });
}

/** How the player sits: what `Stance` is to someone standing, from the head and shoulders alone. */
export class Seat {
  readonly #length: number;
  #rest: { x: number; y: number; noseY: number };
  #stale = false;

  constructor(sitting: Body) {
    this.#length = heightOf(sitting);
    this.#rest = { ...middle(sitting, "shoulder"), noseY: sitting.nose.y };
  }

  /** The player was out of view, and is taken to be at rest when next seen. */
  expire(): void {
    this.#stale = true;
  }

  measure(body: Body, elapsedMs: number): Posture {
    const { x, y } = middle(body, "shoulder");
    if (this.#stale) this.#rest = { x, y, noseY: body.nose.y };
    this.#stale = false;
    const [rest, length] = [this.#rest, this.#length];
    const aside = (x - rest.x) / length;
    const lean = Math.asin(Math.max(-1, Math.min(1, aside / TORSO)));
    const shoulderRise = (rest.y - y) / length;
    // A lean lowers the head too, and a glance at the floor lowers nothing else.
    const leanDrop = TORSO * (1 - Math.cos(Math.min(Math.abs(lean), Math.PI / 4)));
    const bow = Math.min((body.nose.y - rest.noseY) / length - leanDrop, 2 * (-shoulderRise - leanDrop));
    const crouch = BOW_TO_CROUCH * bow;
    const upright = crouch < SETTLE_CROUCH;
    const share = upright ? catchUp(elapsedMs, SETTLE_LAG_MS) : 0;
    if (Math.abs(aside) < SETTLE_ASIDE) {
      rest.x += (x - rest.x) * share;
      rest.y += (y - rest.y) * share;
      rest.noseY += (body.nose.y - rest.noseY) * share;
    }
    const leanDegrees = (lean * 180) / Math.PI;
    return { seated: true, length, upright, hipRise: 0, shoulderRise, crouch, aside: 0, leanDegrees };
  }
}
