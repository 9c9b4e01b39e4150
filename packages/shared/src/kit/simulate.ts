import type { Game } from "../games/game.ts";
import { type Casting, Rehearsal } from "./rehearsal.ts";

export interface Outcome {
  seed: number;
  seconds: number;
  /** In the players' order. */
  places: number[];
}

export function simulate(game: Game, casting: Casting & { seed: number }): Outcome {
  const rehearsal = new Rehearsal(game, casting);
  // No screen is watching, but a view that throws would stop a real game.
  for (let turn = 0; !rehearsal.isOver; turn++) {
    JSON.stringify([rehearsal.view(), rehearsal.view(turn % casting.players.length)]);
    rehearsal.run(200);
  }
  return { seed: casting.seed, seconds: Math.round(rehearsal.timeMs / 100) / 10, places: rehearsal.places };
}

/** Each player's share of the wins. A first place that is shared is split. */
export function winShares(outcomes: readonly Outcome[]): number[] {
  const shares: number[] = [];
  for (const { places } of outcomes) {
    const winners = places.filter((place) => place === 1).length;
    for (const [seat, place] of places.entries()) {
      shares[seat] = (shares[seat] ?? 0) + (place === 1 ? 1 / winners / outcomes.length : 0);
    }
  }
  return shares;
}
