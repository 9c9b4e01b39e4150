import { catalogue } from "../words/catalogue.ts";

const names = catalogue("teams", { sun: "Team Sun", moon: "Team Moon", leaf: "Team Leaf", heart: "Team Heart" });

export interface Team {
  name(): string;
  color: string;
  /** SVG path data in a 24-unit square, so that a team is known by more than its colour. */
  emblem: string;
}

const TEAMS = [
  {
    name: names.sun,
    color: "#ffb02e",
    emblem:
      "M12 0l2.8 5.2 5.7-1.7-1.7 5.7L24 12l-5.2 2.8 1.7 5.7-5.7-1.7L12 24l-2.8-5.2-5.7 1.7 1.7-5.7L0 12l5.2-2.8-1.7-5.7 5.7 1.7z",
  },
  { name: names.moon, color: "#8fb4ff", emblem: "M13 1A11 11 0 1 0 23 16 9 9 0 0 1 13 1z" },
  { name: names.leaf, color: "#6fdc6a", emblem: "M22 2C8 1 1 8 4 18l-3 4 1 1 4-3C16 23 23 16 22 2z" },
  { name: names.heart, color: "#ff8cb0", emblem: "M12 22C-7 9 5-4 12 6 19-4 31 9 12 22z" },
] as const;

/** The team that a player's `team` stands for. */
export const teamOf = (index: number): Team => TEAMS[index] ?? TEAMS[0];

/**
 * Each player's team, of `count`. Whoever has not been put in one of them joins the smallest. A choice that would leave
 * nobody to play against is passed over.
 */
export function dealTeams(chosen: readonly (number | null)[], count: number): number[] {
  const isOneSided = chosen.length > 1 && new Set(chosen).size === 1;
  const fixed = chosen.map((team) => (team === null || team >= count || isOneSided ? null : team));
  const sizes = Array.from({ length: count }, (_, team) => fixed.filter((one) => one === team).length);
  return fixed.map((team) => {
    if (team !== null) return team;
    const fewest = Math.min(...sizes);
    const smallest = sizes.indexOf(fewest);
    sizes[smallest] = fewest + 1;
    return smallest;
  });
}
