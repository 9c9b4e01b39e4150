/** Everything a player does besides moving. */

import type { Tick } from "../../kit/index.ts";
import { COST_SHELLS, whyNotPlace, whyNotRemove } from "./building.ts";
import type { IslandCommand } from "./commands.ts";
import { tileAt } from "./grid.ts";
import type { IslandEvent, RefusalReason } from "./view.ts";
import { refusals } from "./words.ts";
import type { Islander, World } from "./world.ts";

type Action = Exclude<IslandCommand, { type: "phone:move" }>;

/** Actions are told to everyone, so one player gets five a second, after a burst of five. */
const ACTION_MS = 200;
const BURST_MS = 4 * ACTION_MS;

/** Returns what to tell everyone, or why nothing happened. */
function attempt(world: World, islander: Islander, { type, data }: Action): IslandEvent | RefusalReason {
  if (islander.busyUntilMs > world.timeMs + BURST_MS) return "too_fast";
  islander.busyUntilMs = Math.max(islander.busyUntilMs, world.timeMs) + ACTION_MS;

  switch (type) {
    case "phone:build": {
      const tile = tileAt(data.x, data.y);
      const reason = whyNotPlace(world, islander, tile, data.piece);
      if (reason) return reason;
      islander.shells -= COST_SHELLS[data.piece];
      world.land.built.set(tile, data.piece);
      return { type: "built", tile, piece: data.piece };
    }
    case "phone:remove": {
      const tile = tileAt(data.x, data.y);
      const reason = whyNotRemove(world, islander, tile, [...world.islanders.values()]);
      if (reason) return reason;
      world.land.built.delete(tile);
      return { type: "built", tile, piece: null };
    }
    case "phone:emote":
      return { type: "emote", playerId: islander.playerId, emote: data.emote };
    case "set_guest_building":
      if (!islander.ownsWorld) return "not_owner";
      world.guestsMayBuild = data.allowed;
      return { type: "guest_building", allowed: data.allowed };
  }
}

export function act(world: World, islander: Islander, action: Action, tick: Tick<IslandEvent>): void {
  const result = attempt(world, islander, action);
  if (typeof result !== "string") tick.emit(result, "everyone");
  else
    tick.emit({ type: "refused", playerId: islander.playerId, reason: result, message: refusals[result]() }, "player");
}
