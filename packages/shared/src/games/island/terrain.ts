/** A save holds only what was built, so changing what a seed gives would move the land under every saved world. */
import { centreOf, lengthOf, TILE_COUNT, type Tile } from "./grid.ts";
import { hills, speckle } from "./noise.ts";

export type Terrain = "water" | "sand" | "grass" | "rock" | "tree";

export const SPAWN_RADIUS_M = 2;
/** No tile centred inside this blocks anyone, which leaves 15 m of open ground round every spawn point. */
export const CLEARING_M = SPAWN_RADIUS_M + 15 + 0.75;
/** The height at which sand gives way to grass. */
export const GRASS_HEIGHT = 3;

/** Land is above 0. Near the sea a unit is about a metre of beach; banks inland are steeper. */
export function heightAt(seed: number, x: number, y: number): number {
  const fromCentreM = lengthOf(x, y);
  const ripple = 2 * hills(seed + 1, x, y, 4) - 1;
  const coast = 38 + 17 * hills(seed + 2, x, y, 17) - fromCentreM + ripple;
  const ford = 30 * Math.max(0, hills(seed + 3, x, y, 13) - 0.55);
  const stream = 75 * Math.abs(hills(seed + 4, x, y, 27) - 0.5) - 3.5 + ford;
  const pond = 38 * hills(seed + 5, x, y, 11) - 6;
  const dryMiddle = 3 * Math.max(0, CLEARING_M + 2 - fromCentreM);
  return Math.min(coast, Math.max(-4, Math.min(stream, pond) + ripple) + dryMiddle);
}

function terrainOf(seed: number, tile: Tile): Terrain {
  const { x, y } = centreOf(tile);
  const height = heightAt(seed, x, y);
  if (height <= 0) return "water";
  const ground = height < GRASS_HEIGHT ? "sand" : "grass";
  if (lengthOf(x, y) < CLEARING_M) return ground;
  const luck = speckle(seed + 6, Math.floor(x), Math.floor(y));
  if (luck > 0.994 - 1.6 * Math.max(0, hills(seed + 7, x, y, 6) - 0.8)) return "rock";
  // Trees keep to every other row and column, so that a wood can always be walked through.
  if (Math.floor(x) % 2 !== 0 || Math.floor(y) % 2 !== 0 || height < 1.5) return ground;
  const density = ground === "sand" ? 0.16 : 0.07 + 1.5 * Math.max(0, hills(seed + 8, x, y, 10) - 0.45);
  return luck < density ? "tree" : ground;
}

/** By tile. */
export function growTerrain(seed: number): Terrain[] {
  return Array.from({ length: TILE_COUNT }, (_, tile) => terrainOf(seed, tile));
}
