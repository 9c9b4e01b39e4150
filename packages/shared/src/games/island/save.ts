import type { WorldSave } from "../../kit/index.ts";
import { z } from "../../kit/index.ts";
import { lengthOf, RADIUS_M, TILE_COUNT, tileAt } from "./grid.ts";
import type { Piece, PieceTiles } from "./land.ts";
import { PIECES } from "./land.ts";

/** Covers the characters too. A new format takes the next number, and this one must still open. */
export const SAVE_VERSION = 1;

const metres = z.number().min(-RADIUS_M).max(RADIUS_M);
const character = z.object({ x: metres, y: metres, shells: z.int().min(0) });
const tile = z.int().nonnegative().lt(TILE_COUNT);
const data = z.object({
  version: z.literal(SAVE_VERSION),
  guestsMayBuild: z.boolean(),
  built: z.record(z.enum(PIECES), z.array(tile)),
});
const islandSave = z.object({ data, characters: z.record(z.string(), character) });

export type Character = z.output<typeof character>;
export type IslandSave = z.output<typeof islandSave>;

/** Throws rather than start afresh, because the next autosave would then overwrite the world. */
export function parseSave(saved: WorldSave | null): IslandSave {
  const parsed = islandSave.safeParse({
    data: saved?.data ?? { version: SAVE_VERSION, guestsMayBuild: true, built: starterPlaza() },
    characters: saved?.characters ?? {},
  });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`This island's save is damaged or from a newer Romp (${issue?.path.join(".")}: ${issue?.message}).`);
}

function pieceAt(east: number, south: number): Piece | null {
  const [near, far] = [Math.min(east, south), Math.max(east, south)];
  if (lengthOf(east, south) < 3 || (near < 1 && far < 7)) return "path";
  if (near === 2.5 && far === 2.5) return "lantern";
  return near === 1.5 && far > 3 && far < 6 ? "flowers" : null;
}

/** What a new world starts with, to show what can be built. Players may remove it like anything else. */
function starterPlaza(): PieceTiles {
  const pieces: PieceTiles = { path: [], flowers: [], lantern: [], bridge: [] };
  for (let y = -6.5; y < 7; y++) {
    for (let x = -6.5; x < 7; x++) {
      const piece = pieceAt(Math.abs(x), Math.abs(y));
      if (piece) pieces[piece].push(tileAt(x, y));
    }
  }
  return pieces;
}
