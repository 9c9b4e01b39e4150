import { neighboursOf, type Point, tileAt } from "@romp/shared/games/island/grid";
import { hills, speckle } from "@romp/shared/games/island/noise";
import { GRASS_HEIGHT, heightAt } from "@romp/shared/games/island/terrain";
import type { Art } from "../art/art.ts";
import { PALM, TREES } from "../art/trees.ts";
import { IN_MEADOWS, ON_GRASS, ON_PONDS, ON_SAND, ROCKS } from "../art/wilds.ts";
import type { IslandCopy } from "../play/island-copy.ts";

/** Water nearer the middle than this is fresh, and has lilies. */
const INLAND_M = 36;
const CREST_SHARE = 0.035;

/** How a tile looks before anything is built on it. Every screen works out the same from the seed. */
export interface TileLook {
  art: Art | undefined;
  /** In [0, 1). It varies sizes, colours and the timing of any sway. */
  luck: number;
  /** How far off the tile's centre the art stands, so that the grid does not show. */
  aside: Point;
  /** Open water, where a wave may rise. */
  hasCrest: boolean;
}

/** Nothing, for a share of 1 or more. */
export const choose = <Item>(items: readonly Item[], share: number): Item | undefined =>
  items[Math.floor(share * items.length)];

function artAt({ seed, land }: IslandCopy, x: number, y: number, kind: number): Art | undefined {
  const height = heightAt(seed, x, y);
  const terrain = land.terrain[tileAt(x, y)];
  const region = hills(seed + 32, x, y, 12);
  if (terrain === "rock") return choose(ROCKS, kind);
  if (terrain === "tree") return height < GRASS_HEIGHT + 0.3 ? PALM : choose(TREES, 0.7 * region + 0.3 * kind);
  // Nothing small goes near an edge, where it could land on the wrong ground.
  if (neighboursOf(tileAt(x, y)).some((next) => land.terrain[next] !== terrain)) return undefined;
  if (terrain === "grass") {
    const isMeadow = hills(seed + 33, x, y, 4) + 0.4 * kind > 0.98;
    return isMeadow ? choose(IN_MEADOWS, region) : choose(ON_GRASS, kind / 0.4);
  }
  if (terrain === "sand") return choose(ON_SAND, kind / 0.4);
  return height < -2.4 && Math.hypot(x, y) < INLAND_M ? choose(ON_PONDS, kind / 0.16) : undefined;
}

export function tileLookAt(island: IslandCopy, x: number, y: number): TileLook {
  const roll = (die: number): number => speckle(island.seed + 40 + die, Math.floor(x), Math.floor(y));
  return {
    art: artAt(island, x, y, roll(0)),
    luck: roll(1),
    aside: { x: 0.6 * roll(2) - 0.3, y: 0.6 * roll(3) - 0.3 },
    hasCrest: roll(4) < CREST_SHARE && heightAt(island.seed, x, y) < -2.4,
  };
}
