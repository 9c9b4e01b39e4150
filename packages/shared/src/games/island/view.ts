/** What clients are told. */
import type { Tile } from "./grid.ts";
import type { Piece, PieceTiles } from "./land.ts";

export const EMOTES = ["wave", "heart", "laugh", "party"] as const;
export type Emote = (typeof EMOTES)[number];

export const REFUSALS = {
  guests_may_not_build: "The owner has turned building off for guests.",
  not_owner: "Only the island's owner can change that.",
  too_fast: "Not so fast!",
  too_far: "That is too far away.",
  too_few_shells: "You need more shells. Run over one to pick it up.",
  occupied: "Something is already there. Face an empty spot.",
  needs_ground: "That needs grass or sand.",
  needs_water: "A bridge needs water. Face some and try again.",
  needs_shore: "A bridge must start from land or from another bridge.",
  open_sea: "The sea is too deep here.",
  nothing_there: "Nothing is built there.",
  in_use: "Someone is standing on that bridge.",
  would_strand: "Someone needs that bridge to get back.",
} as const;
export type RefusalReason = keyof typeof REFUSALS;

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
