import type { GameClient } from "../kit/game-client.ts";
import { dash } from "./dash/dash.ts";
import { island } from "./island/island.ts";
import { tug } from "./tug/tug.ts";

/** Every game's face, by the id that its rules have in shared/games/registry.ts. */
export const GAME_CLIENTS: Record<string, GameClient> = { dash, island, tug };
