import { type Move, RACE_MOVES } from "../input/moves.ts";
import type { Game } from "./game.ts";

/** One row of `GET /games`: all that a page knows of a game before it loads the game's code. */
export interface GameListing {
  id: string;
  title: string;
  blurb: string;
  minPlayers: number;
  maxPlayers: number;
  moves: readonly Move[];
  inCup: boolean;
  /** The host's choices, each with its default first. */
  options: Record<string, readonly string[]>;
  hasBots: boolean;
  needsWorld: boolean;
  needsPhone: boolean;
  /** For a game from outside Romp: the paths on the server of its face's script and its icon. An edit changes them. */
  face?: string;
  icon?: string;
}

/** A game in the `--games` folder that did not load. */
export interface GameFailure {
  folder: string;
  problem: string;
  file: string;
  line?: number;
  /** It loaded once, and that version is still on offer. */
  isOlderOffered: boolean;
}

export const movesOf = (game: Game): readonly Move[] => game.moves ?? (game.match ? RACE_MOVES : []);

export function listingOf(game: Game, words = game.words): GameListing {
  return {
    id: game.id,
    title: words?.title() ?? game.id,
    blurb: words?.blurb() ?? "",
    minPlayers: game.minPlayers ?? 1,
    maxPlayers: game.maxPlayers,
    moves: movesOf(game),
    inCup: game.effort !== undefined,
    options: game.options ?? {},
    hasBots: game.bot !== undefined,
    needsWorld: !game.match,
    needsPhone: game.needsPhone ?? false,
  };
}
