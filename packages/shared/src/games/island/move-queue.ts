import { isStill, type Move, STEP_MS } from "./movement.ts";

/** Unused time that a player may catch up on. It absorbs jitter, and is all that sending faster can gain. */
export const BANKED_STEPS = 4;
/** A client that keeps no more moves than this unacknowledged never has one dropped. */
export const MAX_QUEUED_MOVES = 15;
/** For this long after an overflow one move waits at most, so that a flood leaves no backlog to coast on. */
const FLOOD_MEMORY_MS = 1000;
/** Ticks that add up to a step can fall short of it by a rounding error. */
const ROUNDING_MS = 1e-6;

/** One player's moves, on their way from the network to the step function. */
export interface MoveQueue {
  waiting: Move[];
  /** Anything up to this is stale. */
  newestSeq: number;
  /** The last move dealt with, whether it went anywhere or not. */
  ack: number;
  creditMs: number;
  floodedMs: number;
}

export function newMoveQueue(): MoveQueue {
  return { waiting: [], newestSeq: -1, ack: 0, creditMs: STEP_MS, floodedMs: 0 };
}

export function offerMove(queue: MoveQueue, move: Move): void {
  if (move.seq <= queue.newestSeq) return;
  queue.newestSeq = move.seq;
  queue.waiting.push(move);
}

/** A new connection may count from anywhere. It gets no new credit, so reconnecting gains nothing. */
export function restartSequence(queue: MoveQueue): void {
  queue.waiting = [];
  queue.newestSeq = -1;
}

/** The moves that `dtMs` more of the server's time pays for. */
export function takeDueMoves(queue: MoveQueue, dtMs: number): Move[] {
  const due: Move[] = [];
  queue.creditMs += dtMs;
  for (const move of queue.waiting) {
    const costMs = isStill(move) ? 0 : STEP_MS;
    if (costMs > queue.creditMs + ROUNDING_MS) break;
    queue.creditMs -= costMs;
    queue.ack = move.seq;
    due.push(move);
  }
  queue.waiting.splice(0, due.length);
  queue.creditMs = Math.min(queue.creditMs, BANKED_STEPS * STEP_MS);

  queue.floodedMs = Math.max(0, queue.floodedMs - dtMs);
  if (queue.waiting.length > (queue.floodedMs > 0 ? 1 : MAX_QUEUED_MOVES)) {
    // The newest is kept, and its acknowledgement covers the ones dropped.
    queue.waiting = queue.waiting.slice(-1);
    queue.floodedMs = FLOOD_MEMORY_MS;
  }
  return due;
}
