import type { Move } from "@romp/shared/input/moves";
import { lowest } from "../body.ts";
import { Debounce } from "../debounce.ts";
import type { Moment } from "./moment.ts";

/** Longer than arms stay up in a jump or a cheer. */
const HOLD_MS = 800;
/** Where both arms up is also a move to practise, Ready takes longer than trying it does. */
const HOLD_AMONG_POSES_MS = 2000;
const FLICKER_MS = 150;

/** Both wrists above the nose. It fires once, and again only after the hands have come down. */
export class HandsUpDetector {
  readonly #raised = new Debounce(false);
  #heldMs = 0;

  next(
    { body, upright, timeMs, elapsedMs }: Moment,
    read: readonly Move[],
  ): { handsUp: boolean; handsUpProgress: number } {
    const raised = upright && lowest(body, "wrist") < body.nose.y;
    const holdMs = read.includes("arms") || read.includes("aim") ? HOLD_AMONG_POSES_MS : HOLD_MS;
    const before = this.#heldMs;
    if (!this.#raised.next(raised, timeMs, raised ? 0 : FLICKER_MS)) this.#heldMs = 0;
    else if (raised) this.#heldMs += elapsedMs;
    return {
      handsUp: before < holdMs && this.#heldMs >= holdMs,
      handsUpProgress: Math.min(1, this.#heldMs / holdMs),
    };
  }
}
