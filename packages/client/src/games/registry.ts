import { words as tugWords } from "@romp/shared/games/tug/words";
import type { GameClient } from "../kit/game-client.ts";
import { dash } from "./dash/dash.ts";
import { island } from "./island/island.ts";
import { clientOf } from "./kit-client.ts";

const tug = clientOf(
  { title: tugWords.title(), blurb: tugWords.blurb(), moves: ["run", "jump"], hasBots: true },
  () => import("./tug/face.ts"),
);

/** The faces that a page knows before it has asked the server, by game id. Any other is found as ID/face.ts. */
export const GAME_CLIENTS: Record<string, GameClient> = { dash, island, tug };
