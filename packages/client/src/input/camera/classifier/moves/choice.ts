import type { Arms } from "@romp/shared/input/moves";
import type { PoseReading } from "../reading.ts";
import type { Reach, Reaches } from "./reach.ts";

/** Longer than one hand leads the other on the way to hands up, and short enough for a quiz. */
const HOLD_MS = 600;
/** In arm lengths. A hand that strays further is waving or still on its way, and the wait begins again. */
const MAX_STRAY = 0.3;
/** Between two choices one arm rises as the other falls, and both are seen raised for less than this. */
const CHANGEOVER_MS = 400;

/** A fan from left to right: left arm out, left arm up, right arm up, right arm out. */
function pointedAt({ left, right }: Arms): number | null {
  if ((left === "down") === (right === "down")) return null;
  if (right === "down") return left === "side" ? 0 : 1;
  return right === "up" ? 2 : 3;
}

/** One arm points and holds while the other stays down. It fires once, and again only for another choice. */
export class ChoiceDetector {
  #hold: { index: number; from: Reach; sinceMs: number; fired: boolean } | null = null;
  /** The arm that is last down from a two-armed pose, such as hands up, is not pointing. */
  #bothWereRaised = false;
  #oneWasDownAtMs = Number.NEGATIVE_INFINITY;

  next(arms: Arms, reaches: Reaches, timeMs: number): Pick<PoseReading, "choice" | "pointing"> {
    if (arms.left === "down" || arms.right === "down") this.#oneWasDownAtMs = timeMs;
    if (arms.left === "down" && arms.right === "down") this.#bothWereRaised = false;
    else this.#bothWereRaised ||= timeMs - this.#oneWasDownAtMs > CHANGEOVER_MS;
    const index = this.#bothWereRaised ? null : pointedAt(arms);
    if (index === null) {
      this.#hold = null;
      return { choice: null, pointing: null };
    }
    const hand = reaches[arms.left === "down" ? "right" : "left"];
    const strayed = (from: Reach): boolean => Math.hypot(hand.out - from.out, hand.up - from.up) > MAX_STRAY;
    if (this.#hold?.index !== index || (!this.#hold.fired && strayed(this.#hold.from))) {
      this.#hold = { index, from: hand, sinceMs: timeMs, fired: false };
    }
    const progress = Math.min(1, (timeMs - this.#hold.sinceMs) / HOLD_MS);
    const fires = progress === 1 && !this.#hold.fired;
    this.#hold.fired ||= fires;
    return { choice: fires ? index : null, pointing: { index, progress } };
  }
}
