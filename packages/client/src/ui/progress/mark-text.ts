import { soloWords } from "../../words/progress.ts";
import type { GameListing } from "../game-menu.ts";

/** A result in its game's own words, or as points if the game has none or is no longer here. */
export async function markText(game: GameListing | undefined, value: number): Promise<string> {
  const text = await Promise.resolve(game?.markText?.(value)).catch(() => undefined);
  return text || soloWords.points({ count: value });
}
