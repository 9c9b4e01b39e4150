import { COURSE_M, type Course, type Ground, groundAt } from "@romp/shared/games/dash/course";
import { type DashRow, DUCK_MS, JUMP_MS, type Move, STUMBLE_MS } from "@romp/shared/games/dash/view";
import type { HeroId, InputState, OneShot } from "@romp/shared/kit/index";
import { FrameBuffer, MOVE_DURATION_MS } from "../../kit/index.ts";
import { LANE_M } from "./draw/lens.ts";

const JUMP_M = 1.5;
const FLIGHT_M = 1.5;
const STRIDE_CYCLE_M = 3.3;
/** Finishers line up past the gate in rows of three, with the winner's row the farthest. */
const LAST_ROW_M = 5;
const ROW_GAP_M = 2.6;
const FINISH_LANES = [0, -1, 1];
/** They turn to cheer this near to their spot. */
const ARRIVED_M = 1.8;
const RUN_OUT_MPS = 9;
/** How long a row may go on showing a move that an edge has already replaced. */
const ROW_LAG_MS = 250;
const ONCE_MS: Partial<Record<Move, number>> = { jump: JUMP_MS, duck: DUCK_MS, stumble: STUMBLE_MS };

/** One frame at 15 Hz. The rules' grace for a late move counts on it being no more. */
const PLAYBACK_DELAY_MS = 67;

export function raceFrames(): FrameBuffer<DashRow> {
  return new FrameBuffer<DashRow>(["distance", "fuel"], PLAYBACK_DELAY_MS, ["distance"]);
}

/** Moves towards a goal at the same pace at any frame rate. */
export function ease(value: number, goal: number, dtMs: number, lagMs: number): number {
  return goal + (value - goal) * Math.exp(-dtMs / lagMs);
}

/**
 * A runner as the display shows it. Distance comes from the rows, which play back a little late.
 * Lane, jump, duck and plank come from the edge messages, so that they show on the next frame.
 */
export class Racer {
  readonly heroId: HeroId;
  row: DashRow;
  atM: number;
  acrossM: number;
  upM = 0;
  lean = 0;
  speedMps = 0;
  ground: Ground = "track";
  move: Move = "idle";
  /** How far through its move, with 1 for each cycle. */
  phase = 0;
  lane: number;
  #input: InputState | undefined;
  #once: { move: Move; startMs: number; endMs: number } | null = null;
  #hoverM = 0;
  #runOutM = 0;

  constructor(heroId: HeroId, row: DashRow) {
    this.heroId = heroId;
    this.row = row;
    this.atM = row.distance;
    this.lane = row.lane;
    this.acrossM = row.lane * LANE_M;
  }

  get hasFinished(): boolean {
    return this.row.move === "cheer";
  }

  start(move: OneShot | "stumble", nowMs: number): void {
    const isBusy = this.#once && nowMs < this.#once.endMs;
    // As in the rules, a stumble plays out, and the crouch of a landing does not cut a jump short.
    if (isBusy && (this.#once?.move === "stumble" || (move === "duck" && this.#once?.move === "jump"))) return;
    this.#once = { move, startMs: nowMs, endMs: nowMs + (ONCE_MS[move] ?? 0) };
  }

  update(row: DashRow, input: InputState | undefined, course: Course, nowMs: number, dtMs: number): void {
    if (dtMs > 0) this.speedMps = ease(this.speedMps, (1000 * (row.distance - this.row.distance)) / dtMs, dtMs, 120);
    this.row = row;
    this.#input = input;
    if (this.hasFinished) this.#runOutM = ease(this.#runOutM, this.#spotM, dtMs, (1000 * this.#spotM) / RUN_OUT_MPS);
    this.atM = Math.min(row.distance, COURSE_M) + this.#runOutM;
    this.ground = groundAt(course, row.distance);
    this.lane = (this.hasFinished ? FINISH_LANES[(row.place - 1) % 3] : input?.lane) ?? row.lane;
    this.#animate(nowMs, dtMs);

    const isOnBridge =
      this.move !== "fly" && (this.ground === "gorge" || groundAt(course, row.distance + 2) === "gorge");
    const goalM = this.lane * (isOnBridge ? 0.3 : LANE_M);
    this.acrossM = ease(this.acrossM, goalM, dtMs, this.hasFinished ? 400 : 65);
    this.lean = 0.16 * (goalM - this.acrossM);
    const hopM = this.move === "jump" ? 4 * JUMP_M * this.phase * (1 - this.phase) : 0;
    this.#hoverM = ease(this.#hoverM, this.move === "fly" ? FLIGHT_M : 0, dtMs, this.move === "fly" ? 220 : 110);
    this.upM = hopM + this.#hoverM;
  }

  get #spotM(): number {
    return LAST_ROW_M + ROW_GAP_M * (3 - Math.ceil(this.row.place / 3));
  }

  #animate(nowMs: number, dtMs: number): void {
    const { move: told, fuel } = this.row;
    // A move that no edge announced: an assisted jump, or one under way when this display connected.
    const isNews = told !== this.#once?.move || nowMs > this.#once.endMs + ROW_LAG_MS;
    const isFree = !this.#once || nowMs >= this.#once.endMs;
    if ((told === "jump" || told === "stumble") && isNews && isFree) this.start(told, nowMs);

    const once = this.#once && nowMs < this.#once.endMs ? this.#once : null;
    const isFlying = told === "fly" || (this.#input?.plank === true && fuel > 0);
    if (this.hasFinished) this.move = this.#spotM - this.#runOutM > ARRIVED_M ? "run" : "cheer";
    else if (once && (once.move === "stumble" || !isFlying)) {
      this.move = once.move;
      this.phase = Math.max(0, (nowMs - once.startMs) / (once.endMs - once.startMs));
      return;
    } else if (told === "duck" && isNews) {
      // Assisted, or the tail of a crouch that began in mid-air: it lasts only as long as the rows say.
      this.move = "duck";
      this.phase = 0.5;
      return;
    } else if (isFlying) this.move = "fly";
    else {
      const isCarried = this.ground === "launch" || this.ground === "landing";
      this.move = this.#input?.running || (!isCarried && this.speedMps > 0.4) ? "run" : "idle";
    }
    const cycleMs =
      this.move === "run" ? (1000 * STRIDE_CYCLE_M) / Math.max(4.2, this.speedMps) : MOVE_DURATION_MS[this.move];
    this.phase += dtMs / cycleMs;
  }
}
