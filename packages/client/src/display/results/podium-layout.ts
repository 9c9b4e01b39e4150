import type { Standing } from "@romp/shared/protocol/server-messages";
import { isolated, namesOf } from "../../ui/wording.ts";

export interface PodiumStep {
  standing: Standing;
  x: number;
  topY: number;
}

export const PODIUM = { x: 312, baseY: 612, stepWidth: 178 } as const;

const HEIGHT_BY_PLACE = [168, 118, 84];

/** The first three, as silver, gold, bronze from the left. Players who share a place stand equally high. */
export function podiumSteps(standings: readonly Standing[]): PodiumStep[] {
  const [first, second, third] = standings;
  const row = [second, first, third].filter((standing) => standing !== undefined);
  return row.map((standing, index) => ({
    standing,
    x: PODIUM.x + (index - (row.length - 1) / 2) * PODIUM.stepWidth,
    topY: PODIUM.baseY - (HEIGHT_BY_PLACE[standing.place - 1] ?? 0),
  }));
}

export function winnerHeadline(standings: readonly Standing[]): string {
  const winners = standings.filter(({ place }) => place === 1);
  if (winners.length > 1) return winners.length === standings.length ? "It’s a tie!" : `${namesOf(winners)} win!`;
  if (!winners[0]) return "Game over";
  return standings.length === 1 ? `Well played, ${isolated(winners[0].name)}!` : `${isolated(winners[0].name)} wins!`;
}
