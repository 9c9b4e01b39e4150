import type { z } from "zod";
import type { HeroId } from "../heroes.ts";
import { AT_REST, type InputState, type Lane, type OneShot } from "../input/input-state.ts";
import { EASY_POSTURE, type Move, type Posture } from "../input/moves.ts";
import type { Assist, BotSkill } from "../protocol/lobby.ts";

/** Who a player is across sessions, for games that save. */
export interface Identity {
  /** Null for a visitor who leaves no trace. */
  characterId: string | null;
  /** The character that their device has when signed out. An account that is new to a world may take it over. */
  guestId?: string | null;
  ownsWorld: boolean;
}

export interface Entrant extends Identity {
  playerId: string;
  heroId: HeroId;
  assists: readonly Assist[];
  /** How late their moves arrive from far away, as the server timed it. It is 0 for anyone in the room. */
  delayMs?: number;
  /** Only for someone whose result is kept: the `ghost` of their best `Mark`, or empty if they have none. */
  ghost?: readonly number[];
}

/** One of a game's own messages, already checked against its schema. */
export interface Command {
  type: string;
  data: unknown;
}

/** All that one player did during one tick. */
export interface PlayerInput extends InputState, Posture {
  oneShots: readonly OneShot[];
  choice: number | null;
  commands: readonly Command[];
}

export const NO_INPUT: PlayerInput = { ...AT_REST, ...EASY_POSTURE, oneShots: [], choice: null, commands: [] };

export interface GameEvent {
  type: string;
  /** The player it is about, if any. */
  playerId?: string;
}

/** "player" is the phone of the event's `playerId`. A list of ids is those players' phones and no other screen. */
export type EventAudience = "everyone" | "player" | "displays and player" | readonly string[];

export interface Tick<Event extends GameEvent = GameEvent> {
  dtMs: number;
  inputOf(playerId: string): PlayerInput;
  emit(event: Event, audience: EventAudience): void;
}

export type PlayerRow = { playerId: string; [column: string]: number | string };

/** A number sent in steps of this size (±32,767 of them), or one word from this list. */
export type ColumnFormat = number | readonly string[];

export interface Ranking {
  playerId: string;
  place: number;
}

/** One player's result, as a personal best is judged by. */
export interface Mark {
  value: number;
  /** Enough of how it was done to race against it. */
  ghost?: readonly number[];
}

/** Marks are compared only with those from the same course. One from another edition of it is forgotten. */
export interface CourseId {
  course: string;
  edition?: string;
}

/** What a world keeps between sessions, as plain JSON. */
export interface WorldSave {
  /** Null for a world that has never been played. */
  data: unknown;
  characters: Record<string, unknown>;
}

export interface Setup {
  seed: number;
  options: Readonly<Record<string, string>>;
  saved: WorldSave | null;
  /** How many will join before the first step. */
  playerCount?: number;
  /** The team that the host has put each of them in, if any, in the order that they will join. */
  teams?: readonly (number | null)[];
  /** The server's date, such as 2027-01-31. */
  day?: string;
}

/** What a bot's body does this tick. It reaches the game as the same messages that a phone sends. */
export interface BotIntent extends Partial<Posture> {
  intensity: number;
  lane: Lane;
  plank: boolean;
  oneShot: OneShot | null;
  choice?: number | null;
  command?: Command;
}

/** How much a game takes out of a body. The Cup follows a tiring one with a restful one. */
export type Effort = "restful" | "lively" | "tiring";

export type Bot = () => BotIntent;

/**
 * A game is rules and nothing else: the same setup, joins and ticks always give the same result.
 * It changes `State` in place, and knows nothing of lobbies, tokens or sockets.
 */
export interface Game<State = unknown, Event extends GameEvent = GameEvent> {
  id: string;
  words?: { title(): string; blurb(): string };
  /** Bots fill the seats that people leave short of this. */
  minPlayers?: number;
  maxPlayers: number;
  /** The moves that it reads. Without it: the five of a race, or none for a world. */
  moves?: readonly Move[];
  /** Puts it in the Cup. */
  effort?: Effort;
  /** It shows each player something that the others must not see, so nobody can play it at the big screen. */
  needsPhone?: boolean;
  /** The host's choices. The first value of each is its default. */
  options?: Record<string, readonly [string, ...string[]]>;
  /** Messages of its own, beyond running, lanes, planks, jumps and ducks. */
  commands?: Record<string, z.ZodType>;
  /** True for a command that a phone left on the sofa would send too. */
  isResting?(command: Command): boolean;
  sync: {
    /** The fields of `rows` that every viewer gets. */
    columns: Record<string, ColumnFormat>;
    /** Numbers in `rows` that only that row's player needs. */
    ownFields?: readonly string[];
    /** Frames a second, when fewer than the tick rate will do. */
    hz?: number;
    /** Whether phones draw the game too. */
    toPhones?: boolean;
  };

  setup(setup: Setup): State;
  join(state: State, entrant: Entrant): void;
  leave(state: State, playerId: string): void;
  /** The player's seat has a new connection, which knows nothing of what the last one sent. */
  reconnect?(state: State, playerId: string): void;
  step(state: State, tick: Tick<Event>): void;
  /** What changes every tick, one row per player. */
  rows(state: State): PlayerRow[];
  /** What a viewer needs besides the rows and later events. `playerId` is null for a display. */
  scene?(state: State, playerId: string | null): unknown;
  /** What one screen shows that changes now and then. Each is sent its own, and again whenever it differs. */
  view?(state: State, playerId: string | null): unknown;
  bot?(state: State, playerId: string, skill: BotSkill, seed: number): Bot;

  /**
   * Makes it a match: a countdown, one hero each, no latecomers, a pause without a display, and results.
   * A game has either this or `save`.
   */
  match?: {
    isOver(state: State): boolean;
    /** How long to allow for it in a Cup that is run by the clock. Without it, 90 s. */
    lengthMs?(): number;
    /** True once the winner has been named. A game that the host cuts short after that still counts. */
    isDecided?(state: State): boolean;
    /** The order as it stands, best first. */
    ranking(state: State): Ranking[];
    /** Without it, a personal best is the highest `score` in the ranking, or failing that the most points. */
    bests?: {
      /** A mark is a time in ms, and less is better. */
      isTimed?: boolean;
      /** Those that this match counts on, narrowest first. Without it, each choice of options is a course. */
      courses?(state: State): CourseId[];
      /** Null for someone who set none. */
      markOf(state: State, playerId: string): Mark | null;
    };
  };
  /** Makes it a world: owned by an account, dropped into at any time, and never over. */
  save?(state: State): WorldSave;
  /** True for an event, such as a change of permission, that a crash must not undo. The world is saved at once. */
  mustSave?(event: Event): boolean;
  /** A player in a world has signed in or out. Without this, they leave and join again. */
  identify?(state: State, playerId: string, identity: Identity): void;
}
