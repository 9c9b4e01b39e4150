/** What a maker writes: the argument of `defineGame`. `G` is the game's own state, and `P` each player's. */
import type { z } from "zod";
import type { Effort, Game } from "../games/game.ts";
import type { Move } from "../input/moves.ts";
import type { Random } from "../random.ts";
import type { Columns } from "./columns.ts";
import type { Reads } from "./inputs.ts";
import type { Round, RoundPlan } from "./rounds.ts";

/** Declares an event, and the type of whatever it carries: `events: { bump: event<{ x: number }>() }`. */
export function event<Data extends object = object>(): { data?: Data } {
  return {};
}

export type Events = Record<string, { data?: object }>;
export type EventOf<E extends Events> = {
  [Type in keyof E & string]: { type: Type; playerId?: string } & NonNullable<E[Type]["data"]>;
}[keyof E & string];

export type Commands = Record<string, z.ZodType>;
type CommandOf<C extends Commands> = { [Type in keyof C]: { type: Type; data: z.output<C[Type]> } }[keyof C];

/** What the kit adds to each player's state. */
export interface Seated<M extends Move = Move, C extends Commands = Commands> {
  readonly id: string;
  /** From 0, in the order of joining. */
  readonly seat: number;
  /** For `teamOf`. It is 0 in a game without teams. */
  readonly team: number;
  /** They play at the gentler pace: give them more time, or forgive a slip, but give nothing for doing nothing. */
  readonly isGentle: boolean;
  /** How late their moves arrive from far away: judge them as of that long ago. 0 in the room, and with `sideBySide`. */
  readonly delayMs: number;
  /** What they are doing in this tick. */
  readonly input: Reads<M>;
  readonly commands: readonly CommandOf<C>[];
}

export interface Moment<Player, Stage extends string> {
  players: readonly Player[];
  timeMs: number;
  round: Round<Stage>;
}

export interface Step<Player, Stage extends string, Event> extends Moment<Player, Stage> {
  dtS: number;
  random: Random;
  /** Tells the big screen, and the phone of the event's `playerId`. */
  emit(event: Event): void;
  /** Tells these players' phones, and no other screen. */
  whisper(to: readonly Player[], event: Event): void;
  /** Ends the round's present stage early. */
  next(): void;
  /** Ends the game early. */
  end(): void;
}

export interface BotTurn<Player, Stage extends string> extends Moment<Player, Stage> {
  me: Player;
  /** 0.25 for an easy bot, 0.6 for a normal one and 0.9 for a hard one. */
  skill: number;
  /** From 0 to 1, and always the same for the same keys: a bot's way to make up its mind once and stick to it. */
  luck(...keys: number[]): number;
}

/** Refuses a column that is no field of the state. The compiler looks once before it knows the state, and must pass. */
type FieldsOf<State, Named> = [keyof State] extends [never]
  ? unknown
  : Record<Exclude<keyof Named, keyof State>, "a field of the state, which this column is not">;

export interface Rules<
  G,
  P,
  M extends Move,
  Stage extends string,
  PlayerColumns extends Columns,
  GameColumns extends Columns,
  View,
  Own,
  E extends Events,
  C extends Commands,
> extends Pick<Game, "id" | "needsPhone"> {
  words: NonNullable<Game["words"]>;
  players: { min: number; max: number };
  moves: readonly M[];
  /** Puts it in the Cup. */
  effort?: Effort;
  /** Deals the players into this many teams. */
  teams?: 2 | 3 | 4;
  /**
   * Nothing that a player does changes `game` or another player. The kit then judges someone far away against the game
   * as they saw it, by running `step` on copies of the past.
   */
  sideBySide?: boolean;
  /** The longest it lasts. A game has this, `rounds` or both. */
  seconds?: number;
  /** Frames a second, when fewer than the tick rate will do. */
  hz?: number;
  setup(start: { random: Random; count: number }): G;
  player(start: { game: G; random: Random; count: number; seat: number; team: number }): P;
  rounds?: RoundPlan<Stage, G>;
  /** The fields of each player that the big screen gets in every frame. */
  columns?: PlayerColumns & FieldsOf<P, PlayerColumns>;
  /** The same, of the game. */
  gameColumns?: GameColumns & FieldsOf<G, GameColumns>;
  events?: E;
  /** Messages of its own, for a face with its own `controls`. No two games may share a name. */
  commands?: C;
  step(game: G, step: Step<P & Seated<M, C>, Stage, EventOf<E>>): void;
  /** JSON for the big screen, sent again whenever it changes. */
  view?(game: G, moment: Moment<P & Seated<M, C>, Stage>): View;
  /** The same for one player's phone. No other screen is sent it. */
  own?(player: P & Seated<M, C>, game: G, moment: Moment<P & Seated<M, C>, Stage>): Own;
  /** More is better, and equal scores share a place. A team has its players' mean, and an empty one 0. */
  score(player: P & Seated<M, C>, game: G): number;
  /** What a personal best is judged by, if the score is finer than `result` shows it. */
  best?(player: P & Seated<M, C>, game: G): number;
  /** What a bot does now. A jump, a duck, a choice or a command happens once, when it first appears. */
  bot(game: G, turn: BotTurn<P & Seated<M, C>, Stage>): Partial<Reads<M>> & { command?: CommandOf<C> };
}

export type AnyRules = Rules<
  object,
  object,
  Move,
  string,
  object & Columns,
  Columns,
  unknown,
  unknown,
  Events,
  Commands
>;
