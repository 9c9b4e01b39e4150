import type { PlayerRow } from "@romp/shared/games/game";
import type { GameFrame } from "@romp/shared/protocol/server-messages";

/** Older frames are dropped, so a tab that was hidden has nothing to catch up on. */
const FRAMES_KEPT = 16;
/** A frame this far off schedule means a pause or a stall, not jitter. */
const RESYNC_MS = 250;
/** The share of each frame's lateness that the schedule takes on. */
const DRIFT = 0.05;

/** The part of a game's link that brings frames. */
interface FrameSource {
  readonly frame: GameFrame | null;
  on(type: "game:state", listener: (frame: GameFrame) => void, signal: AbortSignal): void;
}

type NumberColumn<Row> = { [Column in keyof Row]: Row[Column] extends number ? Column : never }[keyof Row];

function rowOf<Row extends PlayerRow>(frame: GameFrame<Row>, playerId: string): Row | undefined {
  return frame.players.find((row) => row.playerId === playerId);
}

/** Plays `game:state` frames back a little late, so that there are two to blend between. */
export class FrameBuffer<Row extends PlayerRow> {
  readonly #blended: readonly NumberColumn<Row>[];
  readonly #carried: readonly NumberColumn<Row>[];
  readonly #delayMs: number;
  #frames: GameFrame<Row>[] = [];
  /** Our clock minus the game's, when a frame arrives on schedule. */
  #offsetMs = Number.NEGATIVE_INFINITY;
  #playheadMs = 0;
  /** What was last shown while a frame was overdue. */
  #guess: GameFrame<Row> | null = null;

  /**
   * Columns that are not `blended` change in steps. `delayMs` should cover about two frames. One is enough for
   * blended columns that are also `carried`: while a frame is overdue, they go on at the speed they had.
   */
  constructor(blended: readonly NumberColumn<Row>[], delayMs: number, carried: readonly NumberColumn<Row>[] = []) {
    this.#carried = carried;
    this.#blended = blended;
    this.#delayMs = delayMs;
  }

  /** The game's clock at the last call of `rowsAt`. */
  get timeMs(): number {
    return this.#playheadMs;
  }

  /** Takes every frame, beginning with the last one heard: a page that opens on a paused game is sent no other. */
  follow(link: FrameSource, signal: AbortSignal): void {
    const hear = (frame: GameFrame): void => this.push(frame as GameFrame<Row>, performance.now());
    if (link.frame) hear(link.frame);
    link.on("game:state", hear, signal);
  }

  push(frame: GameFrame<Row>, nowMs: number): void {
    if (frame.timeMs <= (this.#frames.at(-1)?.timeMs ?? -1)) {
      this.#frames = [];
      this.#playheadMs = 0;
      this.#guess = null;
    }
    if (this.#frames.push(frame) > FRAMES_KEPT) this.#frames.shift();
    const lateMs = nowMs - frame.timeMs - this.#offsetMs;
    this.#offsetMs = Math.abs(lateMs) > RESYNC_MS ? nowMs - frame.timeMs : this.#offsetMs + lateMs * DRIFT;
  }

  /** Its clock never runs backwards. When frames stop, everyone holds still, at most one frame past the last. */
  rowsAt(nowMs: number): readonly Row[] {
    const newest = this.#frames.at(-1);
    if (!newest) return [];
    const gapMs = newest.timeMs - (this.#frames.at(-2) ?? newest).timeMs;
    const limitMs = newest.timeMs + (this.#carried.length > 0 ? gapMs : 0);
    const dueMs = nowMs - this.#offsetMs - this.#delayMs;
    this.#playheadMs = Math.max(this.#playheadMs, Math.min(limitMs, dueMs));
    const index = this.#frames.findIndex(({ timeMs }) => timeMs >= this.#playheadMs);
    const [previous, to] = [this.#frames[index - 1], this.#frames[index]];
    if (!to) {
      this.#guess = { timeMs: this.#playheadMs, players: newest.players.map((row) => this.#carry(row, newest.timeMs)) };
      return this.#guess.players;
    }
    if (!previous) return to.players;
    // Going on from the guess spreads its error over the rest of the frame, so nobody jumps.
    const guess = this.#guess;
    const from = guess && guess.timeMs > previous.timeMs && guess.timeMs < to.timeMs ? guess : previous;
    const mix = (this.#playheadMs - from.timeMs) / (to.timeMs - from.timeMs);
    return to.players.map((row) => {
      const before = rowOf(from, row.playerId);
      return before ? this.#blend(before, row, mix) : row;
    });
  }

  #blend(before: Row, after: Row, mix: number): Row {
    const row = { ...after };
    for (const column of this.#blended) {
      const [start, end] = [before[column] as number, after[column] as number];
      (row[column] as number) = start + (end - start) * mix;
    }
    return row;
  }

  /** Takes the gentler of the last two speeds, so that a single leap, such as a yank on a rope, is not repeated. */
  #carry(last: Row, lastMs: number): Row {
    const row = { ...last };
    for (const column of this.#carried) {
      const speeds = [-1, -2].map((index) => this.#speedUpTo(index, row.playerId, column));
      const speed = Math.max(0, Math.min(...speeds)) + Math.min(0, Math.max(...speeds));
      (row[column] as number) += speed * (this.#playheadMs - lastMs);
    }
    return row;
  }

  /** A column's change in each ms between a frame and the one before it. */
  #speedUpTo(index: number, playerId: string, column: NumberColumn<Row>): number {
    const [from, to] = [this.#frames.at(index - 1), this.#frames.at(index)];
    if (!from || !to) return 0;
    const [before, after] = [rowOf(from, playerId), rowOf(to, playerId)];
    return before && after ? ((after[column] as number) - (before[column] as number)) / (to.timeMs - from.timeMs) : 0;
  }
}
