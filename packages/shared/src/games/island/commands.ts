import { z } from "../../kit/index.ts";
import { RADIUS_M } from "./grid.ts";
import { PIECES } from "./land.ts";
import { GAITS } from "./movement.ts";
import { EMOTES } from "./view.ts";

const axis = z.number().min(-1).max(1);
/** Any point of the tile, in metres. */
const metres = z.number().min(-RADIUS_M).max(RADIUS_M);

export const COMMANDS = {
  "phone:move": z.strictObject({ seq: z.int().min(0), x: axis, y: axis, gait: z.enum(GAITS) }),
  "phone:build": z.strictObject({ piece: z.enum(PIECES), x: metres, y: metres }),
  "phone:remove": z.strictObject({ x: metres, y: metres }),
  "phone:emote": z.strictObject({ emote: z.enum(EMOTES) }),
  set_guest_building: z.strictObject({ allowed: z.boolean() }),
};

/** What each command carries, by type. */
export type IslandCommands = { [Type in keyof typeof COMMANDS]: z.output<(typeof COMMANDS)[Type]> };

export type IslandCommand = {
  [Type in keyof IslandCommands]: { type: Type; data: IslandCommands[Type] };
}[keyof IslandCommands];
