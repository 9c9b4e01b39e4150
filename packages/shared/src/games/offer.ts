import { CLIENT_MESSAGES, type MessageTable, messageTable, PROTOCOL_TYPES } from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import { CUP } from "../protocol/cup.ts";
import type { Game } from "./game.ts";
import { GameMistake } from "./mistakes.ts";
import { GAMES } from "./registry.ts";

export function whyIdIsTaken(others: readonly Game[], id: string): string | undefined {
  if (id === CUP) return "has the id that the Cup itself goes by";
  if (id in Object.prototype) return "has an id that every JavaScript object has too";
  const twin = others.find((other) => other.id === id);
  return twin && `has the same id as another game, "${twin.words?.title() ?? id}"`;
}

/** Throws unless `game` can be offered beside `others`. */
export function checkFitsWith(others: readonly Game[], game: Game): void {
  const taken = whyIdIsTaken(others, game.id);
  if (taken) throw new GameMistake(game.id, taken);
  for (const type of Object.keys(game.commands ?? {})) {
    const rival = others.find(({ commands = {} }) => Object.keys(commands).includes(type));
    if (rival) throw new GameMistake(game.id, `has a command "${type}", and so does the game "${rival.id}"`);
    if (PROTOCOL_TYPES.has(type)) throw new GameMistake(game.id, `has a command "${type}", which is one of Romp's own`);
  }
}

/** The games that one server offers. They can change while it runs, as a maker saves a file. */
export class Offer {
  /** A change makes a new array. */
  games: readonly Game[] = [];
  /** The protocol's messages and these games' own. */
  messages: MessageTable = CLIENT_MESSAGES;

  constructor(games: readonly Game[] = GAMES) {
    this.replace(games);
  }

  replace(games: readonly Game[]): void {
    for (const [index, game] of games.entries()) checkFitsWith(games.slice(0, index), game);
    this.games = [...games];
    this.messages = messageTable(games);
  }

  find(id: string): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** The game that a client has named, or with no name the first. */
  named(id: string | undefined): Game {
    const game = id === undefined ? this.games[0] : this.find(id);
    if (!game) throw Refusal.of("INVALID_PAYLOAD", "noSuchGame", { id: String(id) });
    return game;
  }
}
