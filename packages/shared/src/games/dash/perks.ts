import type { HeroId } from "../../kit/index.ts";

/** The numbers that a perk can change. */
export interface Traits {
  jumpBoostMs: number;
  duckBoostMs: number;
  dodgeBoostMs: number;
  coinBoostMs: number;
  gorgeFlightMps: number;
  /** Top speed is multiplied by this over the last stretch. */
  finishKick: number;
  /** The burst of speed at the starting line, and on leaving a walkway. */
  startBoostMs: number;
}

const ORDINARY: Traits = {
  jumpBoostMs: 600,
  duckBoostMs: 600,
  dodgeBoostMs: 300,
  coinBoostMs: 120,
  gorgeFlightMps: 10,
  finishKick: 1,
  startBoostMs: 0,
};

/** Each is worth about half a second a race. fairness.test.ts holds them level. */
const PERKS: Record<HeroId, Partial<Traits>> = {
  zip: { startBoostMs: 1350 },
  hopper: { jumpBoostMs: 1150 },
  tuck: { duckBoostMs: 1150 },
  bolt: { gorgeFlightMps: 10.8 },
  bruno: { jumpBoostMs: 790, duckBoostMs: 790, dodgeBoostMs: 490 },
  inky: { coinBoostMs: 165 },
  clover: { dodgeBoostMs: 850 },
  sunny: { finishKick: 1.05 },
};

export function traitsOf(heroId: HeroId): Traits {
  return { ...ORDINARY, ...PERKS[heroId] };
}
