import type { Lobby } from "@romp/shared/protocol/lobby";
import { clockWords } from "../words/clock.ts";
import { cupWords } from "../words/cup.ts";

/** What a card calls its round. By the clock, the number of rounds is only a forecast, so it is not shown. */
export function roundLabel({ cup, clock }: Lobby): { round: string; isDouble: boolean } | null {
  if (!cup) return null;
  const { round, rounds } = cup;
  return {
    round: clock ? clockWords.round({ round }) : cupWords.round({ round, rounds }),
    isDouble: round === rounds && !clock?.isTogether,
  };
}
