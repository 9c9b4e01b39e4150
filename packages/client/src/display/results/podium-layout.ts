import type { HeroId } from "@romp/shared/heroes";
import type { Shade } from "@romp/shared/looks";

export interface Placed {
  place: number;
  heroId: HeroId | null;
  shade?: Shade;
}

export interface PodiumStep {
  standing: Placed;
  x: number;
  topY: number;
  width: number;
}

export const PODIUM = { x: 312, baseY: 612, width: 576, stepWidth: 178 } as const;

const HEIGHT_BY_PLACE = [168, 118, 84];
const MOST_STEPS = 8;

/** Everyone in the first three places, with the best in the middle. Players who share a place stand equally high. */
export function podiumSteps(standings: readonly Placed[]): PodiumStep[] {
  const placed = standings.filter(({ place, heroId }) => heroId && place <= HEIGHT_BY_PLACE.length);
  const row: Placed[] = [];
  for (const standing of placed.slice(0, MOST_STEPS)) {
    if (row.length % 2 === 1) row.unshift(standing);
    else row.push(standing);
  }
  const width = Math.min(PODIUM.stepWidth, PODIUM.width / row.length);
  return row.map((standing, index) => ({
    standing,
    x: PODIUM.x + (index - (row.length - 1) / 2) * width,
    topY: PODIUM.baseY - (HEIGHT_BY_PLACE[standing.place - 1] ?? 0),
    width,
  }));
}
