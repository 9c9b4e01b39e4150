import { pick, type Random, shuffled } from "../../kit/index.ts";

export const TIDE_MS = 34_600;
export const SPRINT_MS = 54_000;

/** The rope passes the players at `atMs`. Any time over `turnMs` since the pass before, it hangs overhead. */
export type Pass = { fromMs: number; atMs: number; turnMs: number; move: "jump" | "duck" };

/** Every pass falls on the tune's beat. The quickest turn still leaves a body time to land. */
const SPELLS = [
  { turnMs: 2000, passes: 3, ducks: 0, restMs: 1200, teases: 0 },
  { turnMs: 1600, passes: 7, ducks: 2, restMs: 0, teases: 0 },
  { turnMs: 1200, passes: 13, ducks: 4, restMs: 0, teases: 0 },
  { turnMs: 1000, passes: 14, ducks: 5, restMs: 3000, teases: 3 },
  { turnMs: 2500 / 3, passes: 6, ducks: 2, restMs: 0, teases: 0 },
] as const;
const TEASE_MS = 1000;

export function planPasses(random: Random): Pass[] {
  const plan: Pass[] = [];
  for (const { turnMs, passes, ducks, restMs, teases } of SPELLS) {
    // A spell opens with a jump, so that a new pace is all there is to learn.
    const later = Array.from({ length: passes - 1 }, (_, index) => index + 1);
    const high = shuffled(random, later).slice(0, ducks);
    const teased = Array.from({ length: teases }, (_, index) => 4 * index + pick(random, [3, 4, 5]));
    for (let index = 0; index < passes; index++) {
      const fromMs = plan.at(-1)?.atMs ?? 0;
      const hangMs = index === 0 ? restMs : teased.includes(index) ? TEASE_MS : 0;
      plan.push({ fromMs, atMs: fromMs + turnMs + hangMs, turnMs, move: high.includes(index) ? "duck" : "jump" });
    }
  }
  return plan;
}
