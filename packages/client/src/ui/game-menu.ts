import type { Move } from "@romp/shared/input/moves";

/** What the host's panel shows of a game. */
export interface GameListing {
  title: string;
  blurb: string;
  /** True for a game played in a saved world. */
  needsWorld?: boolean;
  /** The host's choices, with their values in the order to show them. Without `nameOf`, a value is its own name. */
  options?: Record<string, { label: string; values: readonly string[]; nameOf?(value: string): string }>;
  hasBots?: boolean;
  /** A personal best, in words. Without it, one is shown as points. */
  markText?(value: number): string | Promise<string | undefined>;
}

/** The games on offer, by id. */
export type GameMenu = Record<
  string,
  GameListing & { iconUrl?: string; maxPlayers?: number; inCup?: boolean; reads?: readonly Move[] }
>;
