/** What the screens are told of a Party Cup. docs/cup.md has its rules. */
import type { HeroId } from "../heroes.ts";
import type { Shade } from "../looks.ts";

/** Goes wherever a game's id does in `select_game`, `display:create_session` and its `settings`. */
export const CUP = "cup";

/**
 * The host's choices, each with its default first. In a Cup, `lobby.options` holds these and the opening game's.
 * With `pace: "host"`, each vote stays open until the host sends `next_round`.
 */
export const CUP_OPTIONS = { rounds: ["5", "3", "8"], pace: ["auto", "host"] } as const;

/** The results begin with this much replay. No vote closes, and no podium need show, before it is over. */
export const REPLAY_MS = 5000;

/**
 * | Stage   | Phase            | What goes on                                                                  |
 * | ------- | ---------------- | ----------------------------------------------------------------------------- |
 * | opening | lobby, countdown | People pick heroes and get ready, as for a single game                        |
 * | round   | playing          |                                                                               |
 * | vote    | results          | Replay, standings and vote. After a game cut short, `completed` is false      |
 * | card    | countdown        | Practice for `lobby.game`. Ready from all cuts `secondsLeft` to 3             |
 * | finale  | results          | `cup:over` has been sent. Ready is "Again", and so is the host's `next_round` |
 *
 * By the clock there is no vote. A `rest` (results) takes its place, a `warm_up` (countdown) comes before the first
 * card, and a `cool_down` (results) before the finale.
 */
export type CupStage = "opening" | "round" | "vote" | "card" | "finale" | "warm_up" | "rest" | "cool_down";

export interface CupStatus {
  stage: CupStage;
  /** From 1: the round of `lobby.game`. When it equals `rounds`, points count double. */
  round: number;
  /** By the clock it is a forecast, until `round` reaches it. */
  rounds: number;
  /** Rounds played to their end. A vote is for the round after these. */
  roundsScored: number;
  /** The ids of the games to vote among. Empty outside a vote. */
  choices: string[];
  /** How many have voted for each of `choices`. */
  votes: number[];
  /** Why the clock between rounds has stopped, which leaves `secondsLeft` null. */
  waitingFor: "host" | "display" | "people" | null;
}

/** Something true of how one person played. "Most" means that nobody in the Cup, person or bot, had as many. */
export type Award =
  | { id: "most_wins"; count: number }
  /** They stood at `fromPlace` after some round, and climbed further than anyone. */
  | { id: "comeback"; fromPlace: number }
  | { id: "most_jumps"; count: number }
  | { id: "most_ducks"; count: number }
  | { id: "most_running"; seconds: number }
  /** Came first in this game, alone or with others. */
  | { id: "won_game"; game: string }
  /** Played every round, and never finished below `place`, which is in the top half. */
  | { id: "steady"; place: number }
  /** The game that they voted for was chosen this many times, at least twice, when others voted too. */
  | { id: "good_picks"; count: number }
  /** Their own best result, in which they beat somebody. */
  | { id: "best_game"; game: string; place: number }
  | { id: "jumps"; count: number }
  | { id: "running"; seconds: number }
  /** Took part in this many rounds. */
  | { id: "played"; count: number }
  /** Made no move in any round, or came too late for one. */
  | { id: "watched" };

export interface CupStanding {
  /** For someone who is waiting for a turn, and so has no seat, it is their `personId`. */
  playerId: string;
  /** Only for someone on the host's list. */
  personId?: string;
  /** Equal points share a place. */
  place: number;
  points: number;
  name: string;
  heroId: HeroId | null;
  /** Left out when it is 0. */
  shade?: Shade;
  /** Null for a bot. */
  award: Award | null;
}
