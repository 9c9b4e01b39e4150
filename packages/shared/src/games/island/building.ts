/** What may be built where. A phone asks the same questions, to colour its cursor before the player commits. */
import { centreOf, distanceM, isInsideRadius, neighboursOf, type Point, type Tile, tileAt } from "./grid.ts";
import { isOpenGround, isWalkable, type Land, type Piece, tilesLeadingHome } from "./land.ts";
import type { RefusalReason } from "./view.ts";

export const COST_SHELLS: Record<Piece, number> = { path: 1, flowers: 1, lantern: 3, bridge: 2 };
/** From the player to the tile's centre. */
const REACH_M = 3;

export interface Builder extends Point {
  shells: number;
  ownsWorld: boolean;
}

export interface Site {
  land: Land;
  guestsMayBuild: boolean;
}

function whyNotTouch(site: Site, builder: Builder, tile: Tile): RefusalReason | null {
  if (!site.guestsMayBuild && !builder.ownsWorld) return "guests_may_not_build";
  if (!isInsideRadius(tile)) return "open_sea";
  return distanceM(builder, centreOf(tile)) > REACH_M ? "too_far" : null;
}

function whyNotFit(land: Land, tile: Tile, piece: Piece): RefusalReason | null {
  if (land.built.has(tile)) return "occupied";
  if (piece !== "bridge") return isOpenGround(land, tile) ? null : "needs_ground";
  if (land.terrain[tile] !== "water") return "needs_water";
  return neighboursOf(tile).some((next) => isWalkable(land, next)) ? null : "needs_shore";
}

export function whyNotPlace(site: Site, builder: Builder, tile: Tile, piece: Piece): RefusalReason | null {
  return (
    whyNotTouch(site, builder, tile) ??
    whyNotFit(site.land, tile, piece) ??
    (builder.shells < COST_SHELLS[piece] ? "too_few_shells" : null)
  );
}

/** `players` is everyone whose way home must stay open. */
export function whyNotRemove(site: Site, builder: Builder, tile: Tile, players: Point[]): RefusalReason | null {
  const piece = site.land.built.get(tile);
  const reason = whyNotTouch(site, builder, tile) ?? (piece ? null : "nothing_there");
  if (reason || piece !== "bridge" || players.length === 0) return reason;
  const standingOn = players.map(({ x, y }) => tileAt(x, y));
  if (standingOn.includes(tile)) return "in_use";
  const safe = tilesLeadingHome(site.land, tile);
  return standingOn.every((spot) => safe.has(spot)) ? null : "would_strand";
}
