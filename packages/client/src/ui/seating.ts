/** Where everyone stands between games, which the big screen draws and a phone points to. */
import { HERO_IDS } from "@romp/shared/heroes";
import type { Lobby } from "@romp/shared/protocol/lobby";

/** Up to this many seats stand in one row, with room for a full plate each. */
export const ROOMY_SEATS = HERO_IDS.length;
const MOST_IN_TWO_ROWS = 28;

export const peopleIn = ({ slots }: Lobby): number => slots.filter(({ playerId, bot }) => playerId && !bot).length;

/** The heroes then repeat, in shades. */
export const isCrowd = (lobby: Lobby): boolean => lobby.worldId === null && peopleIn(lobby) > HERO_IDS.length;

/** The seats' indexes, row by row from the back left. */
export function seatRows(count: number): number[][] {
  const rows = count <= ROOMY_SEATS ? 1 : count <= MOST_IN_TWO_ROWS ? 2 : 3;
  const seats = Array.from({ length: count }, (_, seat) => seat);
  return Array.from({ length: rows }, (_, row) => seats.filter((seat) => Math.floor((seat * rows) / count) === row));
}
