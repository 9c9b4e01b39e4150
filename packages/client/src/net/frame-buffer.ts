import type { PlayerRow } from "@romp/shared/games/game";
import type { GameFrame } from "@romp/shared/protocol/server-messages";

/** Older frames are dropped, so a tab that was hidden has nothing to catch up on. */
const FRAMES_KEPT = 16;
/** A frame this far off schedule means a pause or a stall, not jitter. */
const RESYNC_MS = 250;
/** The share of each frame's lateness that the schedule takes on. */
const DRIFT = 0.05;

type NumberColumn<Row> = { [Column in keyof Row]: Row[Column] extends number ? Column : never }[keyof Row];

/** Plays `game:state` frames back a little late, so that there are always two to blend between. */
export class FrameBuffer<Row extends PlayerRow> {
  readonly #blended: readonly NumberColumn<Row>[];
  readonly #delayMs: number;
  #frames: GameFrame<Row>[] = [];
  /** Our clock minus the game's, when a frame arrives on schedule. */
  #offsetMs = Number.NEGATIVE_INFINITY;
  #playheadMs = 0;

  /** Columns that are not `blended` change in steps. `delayMs` should cover about two frames. */
  constructor(blended: readonly NumberColumn<Row>[], delayMs: number) {
    this.#blended = blended;
    this.#delayMs = delayMs;
  }

  /** The game's clock at the last call of `rowsAt`. */
  get timeMs(): number {
    return this.#playheadMs;
  }

  push(frame: GameFrame<Row>, nowMs: number): void {
    if (frame.timeMs <= (this.#frames.at(-1)?.timeMs ?? -1)) {
      this.#frames = [];
      this.#playheadMs = 0;
    }
    if (this.#frames.push(frame) > FRAMES_KEPT) this.#frames.shift();
    const lateMs = nowMs - frame.timeMs - this.#offsetMs;
    this.#offsetMs = Math.abs(lateMs) > RESYNC_MS ? nowMs - frame.timeMs : this.#offsetMs + lateMs * DRIFT;
  }

  /** Never runs backwards, and never guesses: when frames stop, everyone holds still on the last one. */
  rowsAt(nowMs: number): readonly Row[] {
    const newest = this.#frames.at(-1);
    if (!newest) return [];
    const dueMs = nowMs - this.#offsetMs - this.#delayMs;
    this.#playheadMs = Math.min(newest.timeMs, Math.max(this.#playheadMs, dueMs));
    const index = this.#frames.findIndex(({ timeMs }) => timeMs >= this.#playheadMs);
    const [from, to = newest] = [this.#frames[index - 1], this.#frames[index]];
    if (!from) return to.players;
    const mix = (this.#playheadMs - from.timeMs) / (to.timeMs - from.timeMs);
    return to.players.map((row) => {
      const before = from.players.find(({ playerId }) => playerId === row.playerId);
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
}
