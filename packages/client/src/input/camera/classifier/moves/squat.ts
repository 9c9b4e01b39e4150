import type { Move } from "@romp/shared/input/moves";
import { type Body, distance, lowest, middle, split } from "../body.ts";
import type { Moment } from "./moment.ts";
import { reachesOf } from "./reach.ts";

/** In body lengths. The hips must sink, so a bow is no squat; the dip of a stride or a kick is shallower. */
const DOWN_DROP = 0.12;
const UP_DROP = 0.07;
/** How deep people wind up for a jump with their hands low, and for one that they fling their arms into. */
const WIND_UP_DROP = 0.18;
const FLUNG_WIND_UP_DROP = 0.26;
/** A wind-up is a spring, and turns round sooner than this. */
const WIND_UP_MS = 280;
/** In arm lengths. Hands above this are held out as a counterweight, which is a squat's and not a jump's. */
const BRACED_ABOVE = -0.5;
/** From hanging to level is 1, so only arms that go overhead travel this far. */
const FLUNG = 1.35;
const STEADY = 0.5;
/** A slow squat is known by how far the legs fold in this time, long before it is deep. */
const SINK_MS = 330;
const SINK_DROP = 0.045;
const PLANTED = 0.04;
/** Longer than an unhurried squat stays low. A game that reads no duck has no need to wait. */
const HELD_MS = 1300;
/** A jump's flight and the knee bend that absorbs its landing. */
const LANDING_MS = 1000;

export function isLow({ upright, crouch }: Moment): boolean {
  return !upright && crouch > DOWN_DROP;
}

function handHeight(body: Body, length: number): number {
  const { left, right } = reachesOf({ body, length });
  return (left.up + right.up) / 2;
}

/** The hips of a wind-up and of a squat move alike until the push, but the arms do not. */
function deepestWindUp({ body, history, length }: Moment): number {
  if (history.range((each) => handHeight(each, length)) > FLUNG) return FLUNG_WIND_UP_DROP;
  return handHeight(body, length) > BRACED_ABOVE ? 0 : WIND_UP_DROP;
}

/** Both legs fold without a pause over planted feet, under arms held out and steady. No stride or punch does all that. */
function isSettlingDown({ body, history, length, crouch, jitter }: Moment): boolean {
  const [start, midway] = [history.ago(SINK_MS), history.ago(SINK_MS / 2)];
  const legs = (each: Body): number => (lowest(each, "ankle") - middle(each, "hip").y) / length;
  const least = SINK_DROP + jitter;
  const [early, late] = [legs(start) - legs(midway), legs(midway) - legs(body)];
  return (
    Math.min(crouch, early + late) > least &&
    Math.min(early, late) > least / 4 &&
    distance(middle(start, "ankle"), middle(body, "ankle")) < PLANTED * length &&
    history.range((each) => split(each, "knee"), SINK_MS) < UP_DROP * length &&
    handHeight(body, length) > BRACED_ABOVE &&
    history.range((each) => handHeight(each, length), SINK_MS) < STEADY &&
    // Between few pictures, the top of a fling looks steady too.
    history.range((each) => handHeight(each, length)) <= FLUNG
  );
}

/** A duck on the way down, and the jetpack if the player stays there. */
export class SquatDetector {
  /** A squat starts from standing: someone who comes into view already low has not ducked. */
  #armed = false;
  /** How low the player must be for the last duck to be still going on. */
  #rearmsAbove = UP_DROP;
  #wasSinking = false;
  #downSinceMs: number | null = null;

  next(moment: Moment, jumpedAtMs: number, read: readonly Move[]): { duck: boolean; heldSquat: boolean } {
    const { crouch, seated, timeMs } = moment;
    if (crouch < this.#rearmsAbove) this.#armed = true;
    if (crouch < UP_DROP) this.#downSinceMs = null;
    // Nobody gets from standing to low in one frame, but a slip of the model does.
    const down = this.#wasSinking && isLow(moment);
    this.#wasSinking = crouch > UP_DROP / 2;
    if (down) this.#downSinceMs ??= timeMs;
    const downMs = timeMs - (this.#downSinceMs ?? timeMs + 1);
    const squats =
      (down && (seated || !read.includes("jump") || isPastWindUp(moment, downMs))) ||
      (!seated && isSettlingDown(moment));
    const duck = squats && this.#armed && timeMs - jumpedAtMs > LANDING_MS;
    if (squats) {
      this.#armed = false;
      this.#rearmsAbove = down ? UP_DROP : SINK_DROP / 2;
    }
    return { duck, heldSquat: downMs >= (read.includes("duck") ? HELD_MS : 0) };
  }

  /** The crouch has become a plank, and the way back up is not a squat. */
  cancel(): void {
    this.#armed = false;
    this.#downSinceMs = null;
  }
}

function isPastWindUp(moment: Moment, downMs: number): boolean {
  const deepest = deepestWindUp(moment);
  return moment.crouch > deepest || (deepest < FLUNG_WIND_UP_DROP && downMs > WIND_UP_MS);
}
