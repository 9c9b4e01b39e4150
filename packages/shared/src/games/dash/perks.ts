import type { HeroId } from "../../heroes.ts";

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
export const PERKS: Record<HeroId, { title: string; blurb: string; traits: Partial<Traits> }> = {
  zip: { title: "Quick start", blurb: "Bursts off the line", traits: { startBoostMs: 1350 } },
  hopper: { title: "Spring legs", blurb: "Bigger boost from hurdles", traits: { jumpBoostMs: 1150 } },
  tuck: { title: "Belly slide", blurb: "Bigger boost from bars", traits: { duckBoostMs: 1150 } },
  bolt: { title: "Turbo jet", blurb: "Flies gorges faster", traits: { gorgeFlightMps: 10.8 } },
  bruno: {
    title: "Big lungs",
    blurb: "A little more boost from every obstacle",
    traits: { jumpBoostMs: 790, duckBoostMs: 790, dodgeBoostMs: 490 },
  },
  inky: { title: "Treasure hunter", blurb: "Bigger boost from coins", traits: { coinBoostMs: 165 } },
  clover: { title: "Side hop", blurb: "Bigger boost from dodging walls", traits: { dodgeBoostMs: 850 } },
  sunny: { title: "Big finish", blurb: "Faster in the last stretch", traits: { finishKick: 1.05 } },
};

export function traitsOf(heroId: HeroId): Traits {
  return { ...ORDINARY, ...PERKS[heroId].traits };
}
