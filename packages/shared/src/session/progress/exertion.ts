/** How much one player moved in one game, and with what. */
import type { Game } from "../../games/game.ts";
import { movesOf } from "../../games/listing.ts";
import type { Lane } from "../../input/input-state.ts";
import { type Aim, NOTICEABLE_MOTION } from "../../input/moves.ts";
import type { Way } from "../../protocol/progress.ts";
import type { Seat } from "../session.ts";

/** What a jump, a squat, a step or a reach counts for. Those that overlap count once. */
const MOVE_MS = 1000;
/** A lean that is only held, or a camera's wobble, shifts the aim by less. */
const NOTICEABLE_AIM = 0.3;

export interface Exertion {
  activeMs: Record<Way, number>;
  /** Thumb, once any move has been made by one. Null before the first move. */
  way: Way | null;
  runningMs: number;
  /** Intensity, summed over that time. */
  intensityMs: number;
  /** What is left of the last move's `MOVE_MS`. */
  movingForMs: number;
  lane: Lane;
  aim: Aim;
}

export function newExertion({ input: { state } }: Seat): Exertion {
  const { lane, aim } = state;
  return { activeMs: { body: 0, thumb: 0 }, way: null, runningMs: 0, intensityMs: 0, movingForMs: 0, lane, aim };
}

export function wayOf({ playsWith, device }: Seat, game: Game): Way {
  if (playsWith === "camera" || (playsWith === "screen" && device === "webcam")) return "body";
  // A phone in the hand feels neither arms nor choices, so games of those are played on its screen.
  const isFelt = playsWith === "motion" && !movesOf(game).some((move) => move === "arms" || move === "choice");
  return isFelt ? "body" : "thumb";
}

/** Adds one tick. Standing still adds nothing, and neither does what an assist does for them. */
export function exert(exertion: Exertion, seat: Seat, game: Game, dtMs: number): void {
  const { state, oneShots, choice, hasMovedArms } = seat.input;
  const hasLeant = Math.hypot(state.aim.x - exertion.aim.x, state.aim.y - exertion.aim.y) >= NOTICEABLE_AIM;
  const hasActed = seat.commands.some((command) => !game.isResting?.(command));
  if (oneShots.length > 0 || choice !== null || hasMovedArms || hasLeant || hasActed || state.lane !== exertion.lane) {
    Object.assign(exertion, { movingForMs: MOVE_MS, lane: state.lane, aim: state.aim });
  }
  const isMoving = exertion.movingForMs > 0 || state.running || state.plank || state.motion >= NOTICEABLE_MOTION;
  exertion.movingForMs -= dtMs;
  if (!isMoving) return;
  const way = hasActed ? "thumb" : wayOf(seat, game);
  exertion.activeMs[way] += dtMs;
  if (exertion.way !== "thumb") exertion.way = way;
  if (!state.running) return;
  exertion.runningMs += dtMs;
  exertion.intensityMs += state.intensity * dtMs;
}
