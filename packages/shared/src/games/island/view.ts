/** What clients are told. */

import type { Tile } from "./grid.ts";
import type { Piece, PieceTiles } from "./land.ts";
import type { refusals } from "./words.ts";

export const EMOTES = ["wave", "heart", "laugh", "party"] as const;
export type Emote = (typeof EMOTES)[number];

export type RefusalReason = keyof typeof refusals;

/** `ack` reaches only its own player. */
export type IslandRow = { playerId: string; x: number; y: number; ack: number };

export interface IslandScene {
  seed: number;
  built: PieceTiles;
  /** The shell spots that are empty now. The rest of `shellSpots` hold a shell. */
  shellsGone: Tile[];
  guestsMayBuild: boolean;
  /** Null for a display, and for a phone that has not dropped in. */
  own: { x: number; y: number; ack: number; shells: number; ownsWorld: boolean } | null;
}

export type IslandEvent =
  | { type: "built"; tile: Tile; piece: Piece | null }
  | { type: "shells"; gone: Tile[]; back: Tile[] }
  | { type: "purse"; playerId: string; shells: number }
  | { type: "emote"; playerId: string; emote: Emote }
  | { type: "guest_building"; allowed: boolean }
  | { type: "refused"; playerId: string; reason: RefusalReason; message: string };
