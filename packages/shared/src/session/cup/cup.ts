/** A Party Cup, as plain JSON. It is a rule of the session, not a game: it chooses the games and keeps the points. */
import { CUP_OPTIONS, type CupStage, type CupStanding, type CupStatus } from "../../protocol/cup.ts";
import type { ClockRun } from "./clock/run.ts";

/** Bots make one person up to this many heroes. */
const FIELD = 4;

export interface RoundResult {
  game: string;
  place: number;
  /** How many played, and how many of them finished behind. */
  field: number;
  beaten: number;
  didNothing: boolean;
  /** Their place in the Cup once this round was scored. */
  cupPlace: number;
}

/** One player's Cup so far. It outlasts their seat. */
export interface CupRecord {
  /** Whoever leaves and joins again on this device carries on. */
  deviceKey: string | null;
  points: number;
  results: RoundResult[];
  /** The rounds that they played, with a double one as two. */
  weight: number;
  jumps: number;
  ducks: number;
  runningMs: number;
  /** Votes of theirs that won. */
  goodPicks: number;
}

export interface Cup extends Pick<CupStatus, "stage" | "rounds" | "roundsScored" | "choices" | "waitingFor"> {
  stageBeganAtMs: number;
  round: number;
  /** The ids of the games begun or skipped, in order. */
  played: string[];
  /** Game ids, by player id. */
  votes: Record<string, string>;
  /** By player id, or by person id for someone on the host's list. */
  records: Record<string, CupRecord>;
  /** Once someone has had to wait for a turn: the greatest `weight`, which everyone's points are evened out to. */
  fullWeight: number | null;
  /** How many heroes the bots make up. */
  field: number;
  /** Null until the finale. */
  standings: CupStanding[] | null;
  /** Set from the warm-up on, in a Cup that is run by the clock. */
  clock: ClockRun | null;
}

export function newCup(nowMs: number, rounds = Number(CUP_OPTIONS.rounds[0])): Cup {
  return {
    stage: "opening",
    stageBeganAtMs: nowMs,
    round: 1,
    rounds,
    roundsScored: 0,
    played: [],
    choices: [],
    votes: {},
    waitingFor: null,
    records: {},
    fullWeight: null,
    field: FIELD,
    standings: null,
    clock: null,
  };
}

export function enterStage(cup: Cup, stage: CupStage, nowMs: number): void {
  Object.assign(cup, { stage, stageBeganAtMs: nowMs, choices: [], votes: {}, waitingFor: null });
}

const BETWEEN_ROUNDS: readonly CupStage[] = ["vote", "card", "warm_up", "rest", "cool_down"];

/** The Cup's own clock runs then, and nobody needs to press Ready. */
export const isBetweenRounds = (cup: Cup | null): boolean => cup !== null && BETWEEN_ROUNDS.includes(cup.stage);

/** The last round counts double. */
export const pointsFactor = (cup: Cup | null): number => (cup && cup.round === cup.rounds ? 2 : 1);
