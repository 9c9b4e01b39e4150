import { expireInput, laneFellSilent } from "../input/fold.ts";
import type { GameFrame } from "../protocol/server-messages.ts";
import { endDesertedMatch, endUnusedSession, expireSeats, pauseWithoutDisplay } from "./absence.ts";
import { startWhenReady } from "./countdown.ts";
import { enterPhase } from "./phase.ts";
import { stepGame } from "./play.ts";
import type { Session } from "./session.ts";

/** Draws the consequences of whatever just happened, and of the time. */
export function settle(session: Session, nowMs: number): void {
  if (session.ended) return;
  if (session.phase === "results" && nowMs >= (session.deadlineMs ?? nowMs)) enterPhase(session, "lobby", nowMs);
  startWhenReady(session, nowMs);
  pauseWithoutDisplay(session, nowMs);
  endDesertedMatch(session, nowMs);
  endUnusedSession(session, nowMs);
  const secondsLeft = session.deadlineMs === null ? null : Math.ceil((session.deadlineMs - nowMs) / 1000);
  if (secondsLeft !== session.secondsLeft) session.changed = true;
  session.secondsLeft = secondsLeft;
}

/** One beat of the session, in any phase. Returns the game's frame when one is due. */
export function tickSession(session: Session, nowMs: number): GameFrame | undefined {
  for (const { input, playerId } of session.seats) {
    const { running, plank } = input.state;
    expireInput(input, nowMs, session.rules);
    if (running !== input.state.running || plank !== input.state.plank)
      session.outbox.push({ kind: "edge", playerId, state: input.state });
    if (laneFellSilent(input, nowMs, session.rules)) {
      session.outbox.push({ kind: "log", level: "warn", text: "Lane heartbeats stopped; the lane holds", playerId });
    }
  }
  const frame = session.pausedAtMs === null ? stepGame(session, nowMs) : undefined;
  for (const seat of session.seats) {
    if (seat.input.oneShots.length > 0) seat.input.oneShots = [];
    if (seat.commands.length > 0) seat.commands = [];
  }
  expireSeats(session, nowMs);
  settle(session, nowMs);
  return frame;
}
