/** How a game ended, in the same words on every screen. */
import type { Standing } from "@romp/shared/protocol/server-messages";
import { ordinal } from "./ordinal.ts";
import { isolated, namesOf } from "./wording.ts";

export const pointsText = (points: number): string => `${points} ${points === 1 ? "point" : "points"}`;

export const isDraw = (standings: readonly Standing[]): boolean =>
  standings.length > 1 && standings.every(({ place }) => place === 1);

export function winnerHeadline(standings: readonly Standing[]): string {
  if (isDraw(standings)) return "It’s a tie!";
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return `${namesOf(winners)} win!`;
  if (!winners[0]) return "Game over";
  return standings.length === 1 ? `Well played, ${isolated(winners[0].name)}!` : `${isolated(winners[0].name)} wins!`;
}

export function ownHeadline(standings: readonly Standing[], { place }: Standing): string {
  if (isDraw(standings)) return winnerHeadline(standings);
  return place === 1 ? "You win!" : `You came ${ordinal(place)}`;
}

export function earnedText({ points, didNothing }: Standing): string {
  return didNothing && points === 0 ? "No moves, no points" : `+${pointsText(points)}`;
}
