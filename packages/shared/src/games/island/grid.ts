/** Metres from the island's centre. x grows to the east, and y to the south, as on a screen. */
export interface Point {
  x: number;
  y: number;
}

export const RADIUS_M = 60;
const SIDE_TILES = 2 * RADIUS_M;
export const TILE_COUNT = SIDE_TILES * SIDE_TILES;

const GRID_PER_M = 500;
/** Every position is a multiple of this, so it crosses the wire in 16 bits and loses nothing. */
export const GRID_M = 1 / GRID_PER_M;

export function snap(metres: number): number {
  return Math.round(metres * GRID_PER_M) / GRID_PER_M || 0;
}

/** Not Math.hypot: engines may round that differently, and both ends must reach the same bits. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distanceM(from: Point, to: Point): number {
  return lengthOf(to.x - from.x, to.y - from.y);
}

/** A square metre, numbered row by row from the north-west. Saves hold these numbers. */
export type Tile = number;

/** What lies beyond the map. Nothing is there, and nothing can be. */
const NO_TILE: Tile = -1;

export function tileAt(x: number, y: number): Tile {
  const column = Math.floor(x) + RADIUS_M;
  const row = Math.floor(y) + RADIUS_M;
  return column >= 0 && column < SIDE_TILES && row >= 0 && row < SIDE_TILES ? row * SIDE_TILES + column : NO_TILE;
}

export function centreOf(tile: Tile): Point {
  return { x: (tile % SIDE_TILES) - RADIUS_M + 0.5, y: Math.floor(tile / SIDE_TILES) - RADIUS_M + 0.5 };
}

/** True when even the tile's farthest corner is inside the radius. */
export function isInsideRadius(tile: Tile): boolean {
  const { x, y } = centreOf(tile);
  return tile !== NO_TILE && lengthOf(Math.abs(x) + 0.5, Math.abs(y) + 0.5) <= RADIUS_M;
}

/** North, east, south and west. At the map's edge they wrap, but no tile there is inside the radius. */
export function neighboursOf(tile: Tile): [Tile, Tile, Tile, Tile] {
  return [tile - SIDE_TILES, tile + 1, tile + SIDE_TILES, tile - 1];
}
