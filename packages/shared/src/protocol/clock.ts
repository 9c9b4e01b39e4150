/** A Cup that is run by the clock: what the host chooses, and what the screens are told. docs/by-the-clock.md has its rules. */
import { MOVES, type Move } from "../input/moves.ts";
import type { DeviceKind } from "./group.ts";

export const CLOCK_MINUTES = [5, 10, 20, 45] as const;
export const MOST_CLOCK_GAMES = 100;

export interface ClockPlan {
  minutes: (typeof CLOCK_MINUTES)[number];
  /** The ids of the games to draw from. Empty for all of them. */
  games: string[];
  bodiesOnly: boolean;
  together: boolean;
  /** The room copies a hero, whoever is seated. With nobody seated it does so anyway. */
  followAlong: boolean;
}

/** The moves that a game may read. Pointing at an answer is no exercise, and a hero's steering is too quick to copy. */
export const CLOCK_MOVES: Record<"any" | "body" | "copied", readonly Move[]> = {
  any: MOVES,
  body: MOVES.filter((move) => move !== "choice"),
  copied: MOVES.filter((move) => move !== "choice" && move !== "aim"),
};

/** By touch, keys or a gamepad. */
export function usesThumbs({ playsWith, device }: { playsWith: string; device: DeviceKind }): boolean {
  return playsWith === "touch" || (playsWith === "screen" && device !== "webcam");
}

/** The moves of the warm-up and of the cool-down, in order. */
export const EXERCISES = {
  warm_up: ["march", "arms", "sidestep", "squat", "hop"],
  cool_down: ["walk", "reach", "sway", "breathe"],
} as const;
export type Exercise = (typeof EXERCISES)[keyof typeof EXERCISES][number];

export interface ClockStatus {
  /** Until the finale. It stands still while `lobby.paused`. */
  secondsLeft: number;
  /** What everyone should be doing, in the warm-up and the cool-down. */
  exercise: Exercise | null;
  /** Nobody is ranked: every standing has place 1 and no points, and everyone adds to `stars`. */
  isTogether: boolean;
  stars: number;
  goal: number;
  /** The hero whose moves the room should copy in this round. */
  leaderId: string | null;
}
