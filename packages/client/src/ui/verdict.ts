/** How a game ended, in the same words on every screen. */

import type { Standing } from "@romp/shared/protocol/server-messages";
import { verdictWords } from "../words/verdict.ts";
import { isolated, namesOf } from "./wording.ts";

export const isDraw = (standings: readonly Standing[]): boolean =>
  standings.length > 1 && standings.every(({ place }) => place === 1);

export function winnerHeadline(standings: readonly Standing[]): string {
  if (isDraw(standings)) return verdictWords.tie();
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return verdictWords.winners({ names: namesOf(winners) });
  if (!winners[0]) return verdictWords.gameOver();
  const name = isolated(winners[0].name);
  return standings.length === 1 ? verdictWords.wellPlayed({ name }) : verdictWords.winner({ name });
}

export function ownHeadline(standings: readonly Standing[], { place }: Standing): string {
  if (isDraw(standings)) return winnerHeadline(standings);
  return place === 1 ? verdictWords.youWin() : verdictWords.youCame({ place });
}

export function earnedText({ points, didNothing }: Standing): string {
  return didNothing && points === 0 ? verdictWords.noMoves() : verdictWords.earned({ points });
}
