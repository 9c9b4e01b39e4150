import { between, type Entrant, type Identity, type Random, type Setup, seeded } from "../../kit/index.ts";
import type { Builder, Site } from "./building.ts";
import { lengthOf, type Point, snap, tileAt } from "./grid.ts";
import { landFrom, pieceTilesOf, tilesLeadingHome } from "./land.ts";
import { type MoveQueue, newMoveQueue } from "./move-queue.ts";
import { type Character, type IslandSave, parseSave, SAVE_VERSION } from "./save.ts";
import { newShellBeds, type ShellBeds } from "./shells.ts";
import { SPAWN_RADIUS_M } from "./terrain.ts";

const STARTING_SHELLS = 10;

export interface Islander extends Builder {
  playerId: string;
  characterId: string | null;
  moves: MoveQueue;
  /** What their phone believes. */
  toldShells: number;
  /** Each action pushes this further ahead of the clock, and too far ahead is too fast. */
  busyUntilMs: number;
}

export interface World extends Site {
  seed: number;
  random: Random;
  timeMs: number;
  beds: ShellBeds;
  /** By player id. */
  islanders: Map<string, Islander>;
  /** Each character as it was last left, by character id. */
  atRest: Map<string, Character>;
}

export function openWorld({ seed, saved }: Setup): World {
  const { data, characters } = parseSave(saved);
  const land = landFrom(seed, data.built);
  return {
    seed,
    random: seeded(seed),
    timeMs: 0,
    land,
    guestsMayBuild: data.guestsMayBuild,
    beds: newShellBeds(seed, land.terrain),
    islanders: new Map(),
    atRest: new Map(Object.entries(characters)),
  };
}

const characterOf = ({ x, y, shells }: Islander): Character => ({ x, y, shells });

export function saveWorld({ land, guestsMayBuild, islanders, atRest }: World): IslandSave {
  const characters = new Map(atRest);
  for (const islander of islanders.values()) {
    if (islander.characterId !== null) characters.set(islander.characterId, characterOf(islander));
  }
  return {
    data: { version: SAVE_VERSION, guestsMayBuild, built: pieceTilesOf(land) },
    characters: Object.fromEntries(characters),
  };
}

/** The roomiest of a few spots, so that friends who arrive together do not hide each other. */
function spawnPoint({ random, islanders }: World): Point {
  const coordinate = (): number => snap(between(random, -SPAWN_RADIUS_M, SPAWN_RADIUS_M));
  const roomM = ({ x, y }: Point): number =>
    Math.min(SPAWN_RADIUS_M, ...Array.from(islanders.values(), (other) => lengthOf(other.x - x, other.y - y)));
  return Array.from({ length: 12 }, () => ({ x: coordinate(), y: coordinate() }))
    .filter(({ x, y }) => lengthOf(x, y) <= SPAWN_RADIUS_M)
    .reduce((best, spot) => (roomM(spot) > roomM(best) ? spot : best), { x: 0, y: 0 });
}

/** An account that is new here takes over its device's character, and the device starts afresh. */
function wake({ atRest }: World, { characterId, guestId }: Identity): Character | undefined {
  if (characterId === null) return undefined;
  const guest = guestId && !atRest.has(characterId) && atRest.get(guestId);
  if (!guest) return atRest.get(characterId);
  atRest.set(guestId, { x: 0, y: 0, shells: STARTING_SHELLS });
  return guest;
}

function place(world: World, playerId: string, identity: Identity, moves: MoveQueue): void {
  const { characterId, ownsWorld } = identity;
  const known = wake(world, identity);
  // The bridge that they came by may have gone while they were away.
  const { x, y } = known && tilesLeadingHome(world.land).has(tileAt(known.x, known.y)) ? known : spawnPoint(world);
  const shells = known?.shells ?? STARTING_SHELLS;
  const islander = { playerId, characterId, ownsWorld, x, y, shells, toldShells: shells, moves, busyUntilMs: 0 };
  world.islanders.set(playerId, islander);
}

export function arrive(world: World, entrant: Entrant): void {
  place(world, entrant.playerId, entrant, newMoveQueue());
}

/** The connection is the same, so its moves go on being counted from where they were. */
export function identify(world: World, playerId: string, identity: Identity): void {
  const moves = world.islanders.get(playerId)?.moves ?? newMoveQueue();
  depart(world, playerId);
  place(world, playerId, identity, moves);
}

export function depart(world: World, playerId: string): void {
  const islander = world.islanders.get(playerId);
  if (islander && islander.characterId !== null) world.atRest.set(islander.characterId, characterOf(islander));
  world.islanders.delete(playerId);
}
