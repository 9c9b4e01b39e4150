/** Plays Island with no sockets, for tests. */

import type { Entrant, EventAudience, WorldSave } from "../game.ts";
import { NO_INPUT } from "../game.ts";
import type { IslandCommand } from "./commands.ts";
import { centreOf, neighboursOf, type Point, type Tile } from "./grid.ts";
import { island } from "./island.ts";
import { type Land, tilesLeadingHome } from "./land.ts";
import type { Gait } from "./movement.ts";
import type { Terrain } from "./terrain.ts";
import type { IslandEvent } from "./view.ts";
import type { Islander, World } from "./world.ts";

export const TICK_MS = 1000 / 30;

export const move = (seq: number, x: number, y: number, gait: Gait = "run"): IslandCommand => ({
  type: "phone:move",
  data: { seq, x, y, gait },
});

export class Scenario {
  readonly world: World;
  readonly told: { event: IslandEvent; audience: EventAudience }[] = [];

  constructor(seed = 7, saved: WorldSave | null = null) {
    this.world = island.setup({ seed, options: {}, saved });
  }

  /** The character is named after the player. `changes` may also place them and fill their purse. */
  join(playerId: string, changes: Partial<Islander> = {}): Islander {
    const { characterId = playerId, ownsWorld = false } = changes;
    const entrant: Entrant = { playerId, heroId: "zip", assists: [], characterId, ownsWorld };
    island.join(this.world, entrant);
    return Object.assign(this.world.islanders.get(playerId) as Islander, changes);
  }

  /** One tick, with each player's commands by their id. Returns what was told during it. */
  tick(commands: Record<string, IslandCommand[]> = {}): IslandEvent[] {
    const before = this.told.length;
    island.step(this.world, {
      dtMs: TICK_MS,
      inputOf: (playerId) => ({ ...NO_INPUT, oneShots: [], commands: commands[playerId] ?? [] }),
      emit: (event, audience) => this.told.push({ event, audience }),
    });
    return this.told.slice(before).map(({ event }) => event);
  }

  wait(ms: number): void {
    for (let ticks = Math.round(ms / TICK_MS); ticks > 0; ticks--) this.tick();
  }

  /** Does one thing at an unhurried pace. Returns why it was refused, or the type of the event that it caused. */
  attempt(playerId: string, command: IslandCommand): string | undefined {
    this.wait(200);
    const event = this.tick({ [playerId]: [command] }).find(({ type }) => type !== "shells");
    return event?.type === "refused" ? event.reason : event?.type;
  }
}

/** A spot that can be walked to, with `count` tiles of `terrain` due east of it. */
export function spotWestOf(land: Land, terrain: Terrain, count = 1): Point {
  const east = (tile: Tile): Tile => neighboursOf(tile)[1];
  const isRow = (tile: Tile, left: number): boolean =>
    left === 0 || (land.terrain[tile] === terrain && isRow(east(tile), left - 1));
  const spot = [...tilesLeadingHome(land)].find((tile) => isRow(east(tile), count));
  if (spot === undefined) throw new Error(`This island has no ${count} ${terrain} tiles in a row`);
  return centreOf(spot);
}
