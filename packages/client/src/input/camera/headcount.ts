import type { PoseReading } from "./classifier/reading.ts";
import { LONGEST_STEP_MS } from "./classifier/watched-time.ts";

const SEARCH_FOR = 3;
/** A change restarts the model, so the reason for it must last. */
const WIDEN_AFTER_MS = 2500;
const NARROW_AFTER_MS = 1000;

/**
 * How many people the model should look for. Told one, it is at its quickest, but it stays on whoever it saw first,
 * who may be on the sofa. Told more than it finds, it searches the whole picture on every frame.
 */
export class Headcount {
  wanted = 1;
  #lastMs = Number.POSITIVE_INFINITY;
  #lastedMs = 0;

  follow({ status, hint }: Pick<PoseReading, "status" | "hint">, found: number, timeMs: number): void {
    const hasPlayer = status === "tracking" || hint === "stand_still";
    // With every place taken and no player, the player may be someone the model has no room for.
    const crowdedOut = !hasPlayer && found >= this.wanted;
    const better = status === "tracking" ? Math.max(1, found) : crowdedOut ? SEARCH_FOR : this.wanted;
    // On a slow phone a restart is itself a long wait, which must not be the reason for the next.
    const stepMs = Math.max(0, Math.min(timeMs - this.#lastMs, LONGEST_STEP_MS));
    this.#lastMs = timeMs;
    this.#lastedMs = better === this.wanted ? 0 : this.#lastedMs + stepMs;
    if (this.#lastedMs < (better > this.wanted ? WIDEN_AFTER_MS : NARROW_AFTER_MS)) return;
    this.wanted = better;
    this.#lastedMs = 0;
  }
}
