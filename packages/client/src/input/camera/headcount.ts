import type { PoseReading } from "./classifier/reading.ts";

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
  #contentAtMs: number | null = null;

  follow({ status, hint }: Pick<PoseReading, "status" | "hint">, found: number, timeMs: number): void {
    const hasPlayer = status === "tracking" || hint === "stand_still";
    // With every place taken and no player, the player may be someone the model has no room for.
    const crowdedOut = !hasPlayer && found >= this.wanted;
    const better = status === "tracking" ? Math.max(1, found) : crowdedOut ? SEARCH_FOR : this.wanted;
    if (better === this.wanted || this.#contentAtMs === null) this.#contentAtMs = timeMs;
    if (timeMs - this.#contentAtMs < (better > this.wanted ? WIDEN_AFTER_MS : NARROW_AFTER_MS)) return;
    this.wanted = better;
    this.#contentAtMs = timeMs;
  }
}
