import type { Standing } from "@romp/shared/protocol/server-messages";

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
