import type { Game, Tick } from "../../kit/index.ts";
import { act } from "./actions.ts";
import { COMMANDS, type IslandCommand } from "./commands.ts";
import { GRID_M } from "./grid.ts";
import { pieceTilesOf } from "./land.ts";
import { offerMove, restartSequence, takeDueMoves } from "./move-queue.ts";
import { isStill, STEP_HZ, stepFrom } from "./movement.ts";
import { gatherShells, respawnShells, takeShellNews } from "./shells.ts";
import type { IslandEvent, IslandRow, IslandScene } from "./view.ts";
import { words } from "./words.ts";
import { arrive, depart, type Islander, identify, openWorld, saveWorld, type World } from "./world.ts";

function play(world: World, islander: Islander, tick: Tick<IslandEvent>): void {
  const { playerId } = islander;
  const commands = tick.inputOf(playerId).commands as readonly IslandCommand[];
  for (const command of commands) if (command.type === "phone:move") offerMove(islander.moves, command.data);
  for (const move of takeDueMoves(islander.moves, tick.dtMs)) {
    if (isStill(move)) continue;
    Object.assign(islander, stepFrom(world.land, islander, move));
    islander.shells += gatherShells(world.beds, islander, world.timeMs);
  }
  for (const command of commands) if (command.type !== "phone:move") act(world, islander, command, tick);
  if (islander.shells === islander.toldShells) return;
  islander.toldShells = islander.shells;
  tick.emit({ type: "purse", playerId, shells: islander.shells }, "player");
}

export const island = {
  id: "island",
  words,
  maxPlayers: 50,
  commands: COMMANDS,
  // Viewers work out heading and gait from the positions, so running changes two values a frame and no more.
  sync: { columns: { x: GRID_M, y: GRID_M }, ownFields: ["ack"], hz: STEP_HZ, toPhones: true },

  isResting(command): boolean {
    const { type, data } = command as IslandCommand;
    return type === "phone:move" && isStill(data);
  },

  setup: openWorld,
  join: arrive,
  leave: depart,
  save: saveWorld,
  mustSave: ({ type }): boolean => type === "guest_building",
  identify,

  reconnect(world, playerId): void {
    const islander = world.islanders.get(playerId);
    if (islander) restartSequence(islander.moves);
  },

  step(world, tick): void {
    world.timeMs += tick.dtMs;
    respawnShells(world.beds, world.timeMs);
    for (const islander of world.islanders.values()) play(world, islander, tick);
    const news = takeShellNews(world.beds, world.timeMs);
    if (news) tick.emit(news, "everyone");
  },

  rows({ islanders }): IslandRow[] {
    return Array.from(islanders.values(), ({ playerId, x, y, moves }) => ({ playerId, x, y, ack: moves.ack }));
  },

  scene({ seed, land, beds, guestsMayBuild, islanders }, playerId): IslandScene {
    const own = playerId === null ? undefined : islanders.get(playerId);
    return {
      seed,
      built: pieceTilesOf(land),
      shellsGone: [...beds.backAtMs.keys()],
      guestsMayBuild,
      own: own ? { x: own.x, y: own.y, ack: own.moves.ack, shells: own.shells, ownsWorld: own.ownsWorld } : null,
    };
  },
} satisfies Game<World, IslandEvent>;
