import type { Race, Runner } from "./runner.ts";
import type { Award, DashRanking } from "./view.ts";

function isAhead(one: Runner, other: Runner): boolean {
  if (one.finishMs === null) return other.finishMs === null && one.distanceM > other.distanceM;
  return other.finishMs === null || one.finishMs < other.finishMs;
}

/** Runners who are exactly level share a place. */
export function placeOf(runner: Runner, race: Race): number {
  let place = 1;
  for (const other of race.runners) if (isAhead(other, runner)) place++;
  return place;
}

/** Each goes to whoever alone scores highest on it, and above zero. */
const CONTESTS: [Award, (runner: Runner) => number][] = [
  ["coins", (runner) => runner.coins],
  ["effort", (runner) => runner.effortMs],
  ["comeback", (runner) => (runner.halfwayPlace ?? 0) - runner.place],
  ["flight", (runner) => Math.round(runner.gorgeFlownM)],
  ["tumbles", (runner) => (runner.finishMs === null ? 0 : runner.stumbles - 2)],
];

function awardsOf(runner: Runner, race: Race): Award[] {
  const won = CONTESTS.filter(
    ([, score]) => score(runner) > 0 && race.runners.every((other) => other === runner || score(other) < score(runner)),
  ).map(([award]) => award);
  return runner.finishMs !== null && runner.stumbles === 0 ? ["flawless", ...won] : won;
}

export function rankRace(race: Race): DashRanking[] {
  return race.runners
    .map((runner) => ({
      playerId: runner.playerId,
      place: placeOf(runner, race),
      timeMs: runner.finishMs && Math.round(runner.finishMs),
      // Rounded down, so that only a finisher has run the whole course.
      distance: Math.floor(runner.distanceM),
      coins: runner.coins,
      cleanMoves: runner.cleanMoves,
      stumbles: runner.stumbles,
      awards: awardsOf(runner, race),
    }))
    .sort((one, other) => one.place - other.place);
}
