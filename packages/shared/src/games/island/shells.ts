import { centreOf, distanceM, lengthOf, type Point, type Tile, tileAt } from "./grid.ts";
import { speckle } from "./noise.ts";
import { CLEARING_M, type Terrain } from "./terrain.ts";
import type { IslandEvent } from "./view.ts";

const PICK_UP_M = 0.9;
const RESPAWN_MS = 60_000;
/** Everyone hears of shells at most this often, however many players are gathering. */
const NEWS_EVERY_MS = 1000;
/** Keeps shells off the plaza, so that nobody picks one up by appearing. */
const BARE_MIDDLE_M = 4.5;

export interface ShellBeds {
  spots: ReadonlySet<Tile>;
  /** The empty spots, soonest first. */
  backAtMs: Map<Tile, number>;
  /** The spots that have changed since the last news. */
  untold: Set<Tile>;
  nextNewsAtMs: number;
}

/** Mostly on beaches, with enough in the clearing to pay for a first bridge out of it. */
export function shellSpots(seed: number, terrain: readonly Terrain[]): Set<Tile> {
  const spots = new Set<Tile>();
  terrain.forEach((ground, tile) => {
    const { x, y } = centreOf(tile);
    const fromCentreM = lengthOf(x, y);
    if (fromCentreM < BARE_MIDDLE_M || (ground !== "sand" && ground !== "grass")) return;
    const odds = ground === "sand" ? 0.085 : fromCentreM < CLEARING_M ? 0.03 : 0.01;
    if (speckle(seed + 9, tile, 0) < odds) spots.add(tile);
  });
  return spots;
}

export function newShellBeds(seed: number, terrain: readonly Terrain[]): ShellBeds {
  return { spots: shellSpots(seed, terrain), backAtMs: new Map(), untold: new Set(), nextNewsAtMs: 0 };
}

export function spotsInReach(spots: ReadonlySet<Tile>, at: Point): Tile[] {
  const found: Tile[] = [];
  for (let south = -1; south <= 1; south++) {
    for (let east = -1; east <= 1; east++) {
      const tile = tileAt(at.x + east, at.y + south);
      if (spots.has(tile) && distanceM(at, centreOf(tile)) <= PICK_UP_M) found.push(tile);
    }
  }
  return found;
}

/** Returns how many were picked up. */
export function gatherShells(beds: ShellBeds, at: Point, timeMs: number): number {
  const found = spotsInReach(beds.spots, at).filter((tile) => !beds.backAtMs.has(tile));
  for (const tile of found) {
    beds.backAtMs.set(tile, timeMs + RESPAWN_MS);
    beds.untold.add(tile);
  }
  return found.length;
}

export function respawnShells(beds: ShellBeds, timeMs: number): void {
  for (const [tile, backAtMs] of beds.backAtMs) {
    if (backAtMs > timeMs) return;
    beds.backAtMs.delete(tile);
    beds.untold.add(tile);
  }
}

export function takeShellNews(beds: ShellBeds, timeMs: number): IslandEvent | null {
  if (beds.untold.size === 0 || timeMs < beds.nextNewsAtMs) return null;
  const changed = [...beds.untold];
  beds.untold.clear();
  beds.nextNewsAtMs = timeMs + NEWS_EVERY_MS;
  return {
    type: "shells",
    gone: changed.filter((tile) => beds.backAtMs.has(tile)),
    back: changed.filter((tile) => !beds.backAtMs.has(tile)),
  };
}
