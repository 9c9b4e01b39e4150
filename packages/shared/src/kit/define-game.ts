import type { z } from "zod";
import type { Game } from "../games/game.ts";
import type { Move } from "../input/moves.ts";
import { checkRules } from "./check-rules.ts";
import { type Columns, type ValuesOf, wireFormats } from "./columns.ts";
import { Match } from "./match.ts";
import type { AnyRules, Commands, EventOf, Events, Rules } from "./rules.ts";

/** All that leaves a game's rules, by type. It is how a face knows what it will be given. */
export interface Shows {
  player: object;
  game: object;
  view: unknown;
  own: unknown;
  event: { type: string; playerId?: string };
  stage: string;
  move: Move;
  commands: object;
}

export interface KitGame<S extends Shows = Shows> extends Game<Match> {
  rules: Pick<AnyRules, "seconds" | "teams"> & { columns: Columns; gameColumns: Columns };
  /** Never set: only its type matters. */
  shows?: S;
}

type None = Record<never, never>;

/** Makes a game of a few rules. Write `setup` and `player` first, since the types of the rest follow from them. */
export function defineGame<
  G extends object,
  P extends object,
  M extends Move,
  Stage extends string = "play",
  const PlayerColumns extends Columns = None,
  const GameColumns extends Columns = None,
  View = undefined,
  Own = undefined,
  E extends Events = None,
  C extends Commands = None,
>(
  written: Rules<G, P, M, Stage, PlayerColumns, GameColumns, View, Own, E, C>,
): KitGame<{
  player: ValuesOf<PlayerColumns>;
  game: ValuesOf<GameColumns>;
  view: View;
  own: Own;
  event: EventOf<E>;
  stage: Stage;
  move: M;
  commands: { [Type in keyof C]: z.input<C[Type]> };
}> {
  const rules = written as unknown as AnyRules;
  checkRules(rules);
  const { id, words, players, moves, effort, needsPhone, commands, seconds, teams } = rules;
  const { columns = {}, gameColumns = {} } = rules;
  return {
    id,
    words,
    moves,
    effort,
    needsPhone,
    commands,
    minPlayers: players.min,
    maxPlayers: players.max,
    rules: { seconds, teams, columns, gameColumns },
    sync: { hz: rules.hz, columns: { seat: 1, place: 1, ...wireFormats({ ...columns, ...gameColumns }) } },
    setup: ({ seed, playerCount = players.min, teams: chosen }) => new Match(rules, seed, playerCount, chosen),
    join: (match, entrant) => match.join(entrant),
    leave: (match, playerId) => match.leave(playerId),
    step: (match, tick) => match.step(tick),
    rows: (match) => match.rows(),
    view: (match, playerId) => match.view(playerId),
    bot: (match, playerId, skill, seed) => match.bot(playerId, skill, seed),
    match: {
      lengthMs: () => new Match(rules, 1, players.min).longestMs,
      isOver: (match) => match.isOver,
      isDecided: (match) => match.isDecided,
      ranking: (match) => match.ranking(),
      bests: { markOf: (match, playerId) => match.markOf(playerId) },
    },
  };
}
