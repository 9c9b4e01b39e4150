import copycat from "./copycat/rules.ts";
import { dash } from "./dash/dash.ts";
import type { Game } from "./game.ts";
import headCount from "./head-count/rules.ts";
import iceFloe from "./ice-floe/rules.ts";
import { island } from "./island/island.ts";
import oddOneOut from "./odd-one-out/rules.ts";
import orchard from "./orchard/rules.ts";
import parade from "./parade/rules.ts";
import rapids from "./rapids/rules.ts";
import shapeWall from "./shape-wall/rules.ts";
import skipping from "./skipping/rules.ts";
import statues from "./statues/rules.ts";
import { tug } from "./tug/tug.ts";

/** Every game. The first is the one that a new session offers. */
const registered = [dash, island, tug] as const;

/** The games made with the kit. A page finds each one's face by its id, in client/src/games/ID/face.ts. */
const madeWithKit: readonly Game[] = [
  // One a line.
  statues,
  skipping,
  copycat,
  parade,
  oddOneOut,
  shapeWall,
  headCount,
  iceFloe,
  orchard,
  rapids,
];

/** The built-in games. What a server offers is its `Offer`, which may hold more. */
export const GAMES: readonly Game[] = [...registered, ...madeWithKit];
export const DEFAULT_GAME: Game = registered[0];
export const GAME_IDS = GAMES.map((game) => game.id);

export function gameById(id: string | undefined): Game {
  return GAMES.find((game) => game.id === id) ?? DEFAULT_GAME;
}

type CommandsOf<Games> = Games extends readonly [infer First, ...infer Rest]
  ? (First extends { commands: infer Commands } ? Commands : unknown) & CommandsOf<Rest>
  : unknown;

/** The schemas of every game's own messages, by type. */
export type GameCommands = CommandsOf<typeof registered>;
