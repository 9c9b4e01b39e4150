import { MAX_PLAYER_COUNT } from "@romp/shared/protocol/lobby";

interface Address {
  watchId?: string;
  playerCount?: number;
  /** What was wrong with the address. The display starts all the same. */
  problem?: string;
}

/** Reads `/`, `/?players=N` and `/watch/:id`. */
export function readAddress({ pathname, searchParams }: Pick<URL, "pathname" | "searchParams">): Address {
  const watchId = /^\/watch\/([^/]+)/.exec(pathname)?.[1];
  if (watchId) return { watchId };
  const players = searchParams.get("players")?.trim();
  if (!players) return {};
  const playerCount = Number(players);
  if (Number.isInteger(playerCount) && playerCount >= 1 && playerCount <= MAX_PLAYER_COUNT) return { playerCount };
  return { problem: `?players= takes a number from 1 to ${MAX_PLAYER_COUNT}, so no player count was set from it.` };
}
