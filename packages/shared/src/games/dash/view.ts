/** What Dash shows to displays and phones. */
import type { Lane } from "../../kit/index.ts";
import type { Difficulty, Obstacle } from "./course.ts";

export const MOVES = ["idle", "run", "jump", "duck", "fly", "stumble", "cheer"] as const;
export type Move = (typeof MOVES)[number];

export const JUMP_MS = 700;
export const DUCK_MS = 750;
export const STUMBLE_MS = 800;
/** First and second this close together make a photo finish. */
export const PHOTO_FINISH_MS = 250;

export type DashRow = {
  playerId: string;
  /** Metres from the start. */
  distance: number;
  lane: Lane;
  move: Move;
  /** 0–1. */
  fuel: number;
  coins: number;
  place: number;
  /** 1 during a burst of speed, else 0. */
  boost: number;
};

/** A phone's gauges. Fuel moves in tenths, to keep the phone's traffic low. */
export interface RunnerStatus {
  place: number;
  fuel: number;
  coins: number;
  finishMs: number | null;
}

export interface DashScene {
  seed: number;
  difficulty: Difficulty;
  /** The viewer's own runner, if it has one. */
  status: RunnerStatus | null;
  /** For a display: the best run of each runner who has one. */
  ghosts?: { playerId: string; splits: readonly number[] }[];
}

export type DashEvent = { playerId: string } & (
  | { type: "clean" | "stumble"; kind: Obstacle["kind"] /** Index in the course's obstacles. */; obstacle: number }
  | { type: "coin" /** Index in the course's coins. */; coin: number }
  | { type: "finish"; place: number; timeMs: number }
  | ({ type: "status" } & RunnerStatus)
  /** What is coming, for a controller with no view of the track. `lanes` are the ones it blocks. */
  | { type: "cue"; kind: Obstacle["kind"] | "gorge" | "landed"; lanes: readonly Lane[]; inMs: number }
);

export type Award = "flawless" | "coins" | "effort" | "comeback" | "flight" | "tumbles";

export interface DashRanking {
  playerId: string;
  place: number;
  /** Null for someone who did not reach the line. */
  timeMs: number | null;
  distance: number;
  coins: number;
  cleanMoves: number;
  stumbles: number;
  awards: Award[];
}
