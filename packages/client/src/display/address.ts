import { MAX_PLAYER_COUNT } from "@romp/shared/protocol/lobby";
import { displayWords } from "../words/display.ts";

interface Address {
  watchId?: string;
  playerCount?: number;
  game?: string;
  /** What was wrong with the address. The display starts all the same. */
  problem?: string;
}

/** Reads `/`, `/?players=N`, `/?game=ID` and `/watch/:id`. */
export function readAddress({ pathname, searchParams }: Pick<URL, "pathname" | "searchParams">): Address {
  const watchId = /^\/watch\/([^/]+)/.exec(pathname)?.[1];
  if (watchId) return { watchId };
  const game = searchParams.get("game")?.trim() || undefined;
  const players = searchParams.get("players")?.trim();
  if (!players) return { game };
  const playerCount = Number(players);
  if (Number.isInteger(playerCount) && playerCount >= 1 && playerCount <= MAX_PLAYER_COUNT)
    return { game, playerCount };
  return {
    game,
    problem: displayWords.badPlayers({ max: MAX_PLAYER_COUNT }),
  };
}
