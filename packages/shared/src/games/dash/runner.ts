import type { Assist, Entrant, Lane } from "../../kit/index.ts";
import type { Course, Difficulty, Ground } from "./course.ts";
import type { Timing } from "./ghost.ts";
import { type Traits, traitsOf } from "./perks.ts";
import type { Move, RunnerStatus } from "./view.ts";

/** A jump or duck under way. One that clears nothing costs speed, so mashing the button is no tactic. */
export interface Stunt {
  endsAtMs: number;
  used: boolean;
}

export interface Runner {
  playerId: string;
  traits: Traits;
  assists: readonly Assist[];
  /** How late their moves arrive from far away. */
  delayMs: number;
  distanceM: number;
  speedMps: number;
  /** The intensity last run at, since last standing still. */
  stride: number;
  /** Until then, `stride` stands in for a player who is finding their feet after an obstacle. */
  carriedUntilMs: number;
  ground: Ground;
  lane: Lane;
  fuel: number;
  flying: boolean;
  jump: Stunt | null;
  duck: Stunt | null;
  stumbleEndsAtMs: number;
  /** Time left at boosted speed. It runs down only on the track. */
  boostMs: number;
  /** Indexes into the course of the first obstacle, cue and coin not yet dealt with. */
  nextObstacle: number;
  nextCue: number;
  nextCoin: number;
  /** Set while the runner is past an obstacle, and a late move may still clear it. */
  graceEndsAtMs: number | null;
  place: number;
  finishMs: number | null;
  coins: number;
  cleanMoves: number;
  stumbles: number;
  /** Intensity summed over the time that it came from the player, and not from a switch left on. */
  effortMs: number;
  /** Until then the pace counts as effort, having lately changed. */
  workingUntilMs: number;
  movedAtMs: number;
  gorgeFlownM: number;
  halfwayPlace: number | null;
  toldStatus: RunnerStatus | null;
  timing: Timing | null;
}

export interface Race {
  seed: number;
  difficulty: Difficulty;
  /** Set when this is the course of that day. */
  day: string | null;
  course: Course;
  timeMs: number;
  runners: Runner[];
  winnerMs: number | null;
}

export function newRunner({ playerId, heroId, assists, ghost, delayMs = 0 }: Entrant): Runner {
  const traits = traitsOf(heroId);
  return {
    playerId,
    traits,
    assists,
    delayMs,
    distanceM: 0,
    speedMps: 0,
    stride: 0,
    carriedUntilMs: 0,
    ground: "track",
    lane: 0,
    fuel: 1,
    flying: false,
    jump: null,
    duck: null,
    stumbleEndsAtMs: 0,
    boostMs: traits.startBoostMs,
    nextObstacle: 0,
    nextCue: 0,
    nextCoin: 0,
    graceEndsAtMs: null,
    place: 1,
    finishMs: null,
    coins: 0,
    cleanMoves: 0,
    stumbles: 0,
    effortMs: 0,
    workingUntilMs: 0,
    movedAtMs: 0,
    gorgeFlownM: 0,
    halfwayPlace: null,
    toldStatus: null,
    timing: ghost ? { ghost, splits: [] } : null,
  };
}

export function moveOf(runner: Runner, timeMs: number): Move {
  if (runner.finishMs !== null) return "cheer";
  if (timeMs < runner.stumbleEndsAtMs) return "stumble";
  if (runner.flying) return "fly";
  if (runner.jump) return "jump";
  if (runner.duck) return "duck";
  return runner.speedMps > 0 ? "run" : "idle";
}

export function statusOf({ place, fuel, coins, finishMs }: Runner): RunnerStatus {
  return { place, fuel: Math.ceil(fuel * 10) / 10, coins, finishMs: finishMs && Math.round(finishMs) };
}
