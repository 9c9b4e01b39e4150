import { z } from "zod";
import type { WorldSave } from "../game.ts";
import { RADIUS_M, TILE_COUNT } from "./grid.ts";
import { PIECES } from "./land.ts";
import { starterPlaza } from "./plaza.ts";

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
