import type { InputState, Lane, OneShot } from "@romp/shared/input/input-state";
import { hasArmsOut, type Move } from "@romp/shared/input/moves";
import { armsMove, type HeroMove } from "../../kit/heroes/stance.ts";

export type CueId = "watch" | "run" | "freeze" | OneShot | "left" | "center" | "right" | "plank" | "pose";

export interface Cue {
  id: CueId;
  /** How the hero shows it. */
  move: HeroMove;
  /** When a move that is made once was made, which tells one jump from the next. */
  atMs?: number;
}

/** Long enough to read, and shorter than the gap between two passes of the quickest rope. */
const ONCE_MS = 650;
/** Under a wall, a duck is a squat that is held. */
const SQUAT_MS = 2200;
const STEPS = {
  [-1]: { id: "left", move: armsMove({ left: "side", right: "down" }) },
  0: { id: "center", move: "idle" },
  1: { id: "right", move: armsMove({ left: "down", right: "side" }) },
} as const;

/** Says what one hero is doing as one thing to copy, at a pace that a room can follow. */
export class CueReader {
  readonly #moves: readonly Move[];
  #once: Required<Cue> | null = null;
  #lane: Lane = 0;

  constructor(moves: readonly Move[]) {
    this.#moves = moves;
  }

  fire(move: OneShot, atMs: number): void {
    this.#once = { id: move, move, atMs };
  }

  cueAt(input: InputState, nowMs: number): Cue {
    const sinceMs = nowMs - (this.#once?.atMs ?? Number.NEGATIVE_INFINITY);
    if (this.#moves.includes("arms")) {
      const squats = this.#once?.id === "duck" && sinceMs < SQUAT_MS;
      if (squats || hasArmsOut(input)) return { id: "pose", move: armsMove(input.arms, squats) };
    }
    if (input.plank) return { id: "plank", move: armsMove({ left: "side", right: "side" }, true) };
    if (this.#once && sinceMs < ONCE_MS) return this.#once;
    // Only now, so that a hero who dithers between lanes does not make the cue flicker.
    if (this.#moves.includes("lane") && input.lane !== this.#lane) {
      this.#lane = input.lane;
      this.#once = { ...STEPS[input.lane], atMs: nowMs };
      return this.#once;
    }
    if (input.running) return { id: "run", move: "run" };
    return { id: this.#moves.includes("still") ? "freeze" : "watch", move: "idle" };
  }
}
