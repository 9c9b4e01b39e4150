import { placeAmong } from "../../ui/cup-verdict.ts";

export interface Footing {
  row: number;
  place: number;
  points: number;
}

interface Entry {
  points: number;
  gained: number | null;
}

/** Best first, each with where they stood before the points were gained, and where they stand now. */
export function movement<Player extends Entry>(players: readonly Player[]): [Player, Footing, Footing][] {
  const pointsBefore = ({ points, gained }: Entry): number => Math.max(0, points - (gained ?? 0));
  const now = [...players].sort((one, other) => other.points - one.points || pointsBefore(other) - pointsBefore(one));
  // Those who were level start in the order that they end, so that nobody moves for nothing.
  const before = [...now].sort((one, other) => pointsBefore(other) - pointsBefore(one));
  const footing = (order: Player[], pointsOf: (player: Player) => number, player: Player): Footing => ({
    row: order.indexOf(player),
    place: placeAmong(order.map(pointsOf), pointsOf(player)),
    points: pointsOf(player),
  });
  return now.map((player) => [
    player,
    footing(before, pointsBefore, player),
    footing(now, ({ points }) => points, player),
  ]);
}
