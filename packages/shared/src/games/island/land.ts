import { neighboursOf, type Tile, tileAt } from "./grid.ts";
import { growTerrain, type Terrain } from "./terrain.ts";

export const PIECES = ["path", "flowers", "lantern", "bridge"] as const;
export type Piece = (typeof PIECES)[number];

/** The tiles that hold each piece: the form for saves and for the wire. */
export type PieceTiles = Record<Piece, Tile[]>;

/** The ground and what stands on it. The server and every client hold one each. */
export interface Land {
  terrain: readonly Terrain[];
  built: Map<Tile, Piece>;
}

export function landFrom(seed: number, pieces: PieceTiles): Land {
  const built = new Map(PIECES.flatMap((piece) => pieces[piece].map((tile) => [tile, piece] as const)));
  return { terrain: growTerrain(seed), built };
}

export function pieceTilesOf({ built }: Land): PieceTiles {
  const pieces: PieceTiles = { path: [], flowers: [], lantern: [], bridge: [] };
  for (const [tile, piece] of built) pieces[piece].push(tile);
  return pieces;
}

export function isOpenGround({ terrain }: Land, tile: Tile): boolean {
  return terrain[tile] === "grass" || terrain[tile] === "sand";
}

/** No piece blocks the way, which is why nobody can be walled in. */
export function isWalkable(land: Land, tile: Tile): boolean {
  return isOpenGround(land, tile) || land.built.get(tile) === "bridge";
}

/** Every tile with a way back to the clearing, if `without` were gone. */
export function tilesLeadingHome(land: Land, without?: Tile): Set<Tile> {
  const reached = new Set([tileAt(0, 0)]);
  // A set's iterator also visits what is added on the way.
  for (const tile of reached) {
    for (const next of neighboursOf(tile)) if (next !== without && isWalkable(land, next)) reached.add(next);
  }
  return reached;
}
