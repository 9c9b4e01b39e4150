import type { Move } from "@romp/shared/input/moves";
import type { BodyInput } from "../../net/body-input.ts";
import { type MotionReading, NO_MOTION } from "./classifier/motion-classifier.ts";

/** Several samples of the slowest sensor. */
const STALE_AFTER_MS = 500;

type Write = (body: BodyInput, reading: MotionReading) => void;

const WRITES = {
  run: (body, { intensity }) => body.setIntensity(intensity),
  jump: (body, { jump }) => jump && body.fire("jump"),
  duck: (body, { duck }) => duck && body.fire("duck"),
  still: (body, { motion }) => body.setMotion(motion),
  aim: (body, { aim }) => body.setAim(aim),
  lane: (body, { lane }) => body.setLane(lane),
} satisfies Partial<Record<Move, Write>>;

export type SensedMove = keyof typeof WRITES;

export const isTilted = (move: Move): boolean => move === "aim" || move === "lane";

/** Gives each of a game's moves to the sensor or to touch, never both. A runner cannot tilt. */
export function shareOut(moves: readonly Move[]): { sensed: SensedMove[]; touched: Move[] } {
  const isSensed = (move: Move): move is SensedMove => move in WRITES && !(isTilted(move) && moves.includes("run"));
  return { sensed: moves.filter(isSensed), touched: moves.filter((move) => !isSensed(move)) };
}

/** Passes readings on to the body. It writes only the moves that it is given, so thumbs keep the rest. */
export class MotionSteering {
  readonly #body: BodyInput;
  #moves: readonly SensedMove[] = [];
  #staleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(body: BodyInput, signal: AbortSignal) {
    this.#body = body;
    signal.addEventListener("abort", () => this.#letGo());
  }

  follow(reading: MotionReading, moves: readonly SensedMove[]): void {
    // A locked screen stops the sensor, and must not leave the hero running.
    clearTimeout(this.#staleTimer);
    this.#staleTimer = setTimeout(() => this.#letGo(), STALE_AFTER_MS);
    for (const move of this.#moves) if (!moves.includes(move)) WRITES[move](this.#body, NO_MOTION);
    this.#moves = moves;
    for (const move of moves) WRITES[move](this.#body, reading);
  }

  #letGo(): void {
    clearTimeout(this.#staleTimer);
    for (const move of this.#moves) WRITES[move](this.#body, NO_MOTION);
    this.#moves = [];
  }
}
