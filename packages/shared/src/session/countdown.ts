/** From Ready to the start of a game. */
import { enterPhase } from "./phase.ts";
import { enterGame, sendScene, startGame } from "./play.ts";
import { isConnected, isPresentPerson } from "./roster.ts";
import type { Countdown, Seat, Session } from "./session.ts";

export const COUNTDOWN_MS = 3000;
export const ALONE_COUNTDOWN_MS = 8000;

const isReadyPerson = (seat: Seat): boolean => seat.ready && isPresentPerson(seat);

export const hasReadyPerson = (session: Session): boolean => session.seats.some(isReadyPerson);

/** A phone that drops during the countdown, as one that reloads does, keeps its place in the game. */
function isCountedIn(seat: Seat, sinceMs: number): boolean {
  return seat.ready && (seat.awaySinceMs === null || seat.awaySinceMs >= sinceMs);
}

function everyoneIsReady({ seats, playerCount }: Session, sinceMs: number): boolean {
  if (playerCount === null) return seats.every((seat) => seat.ready || !isConnected(seat));
  return seats.length === playerCount && seats.every((seat) => isCountedIn(seat, sinceMs));
}

export function beginCountdown(session: Session, forced: boolean, nowMs: number): void {
  const waitingForOthers = !forced && session.playerCount === null && session.seats.filter(isConnected).length === 1;
  enterPhase(session, "countdown", nowMs, waitingForOthers ? ALONE_COUNTDOWN_MS : COUNTDOWN_MS);
  session.countdown = { beganAtMs: nowMs, forced, waitingForOthers };
}

export function cancelCountdown(session: Session, nowMs: number): void {
  if (session.countdown) enterPhase(session, "lobby", nowMs);
}

function runCountdown(session: Session, { beganAtMs, forced }: Countdown, nowMs: number): void {
  if (!hasReadyPerson(session) || !(forced || everyoneIsReady(session, beganAtMs))) cancelCountdown(session, nowMs);
  else if (nowMs >= (session.deadlineMs ?? nowMs)) {
    const players = session.seats.filter((seat) => isCountedIn(seat, beganAtMs));
    startGame(session, players, nowMs);
  }
}

/** A world has no countdown: the first Ready starts it, and later ones drop in. */
function dropIn(session: Session, nowMs: number): void {
  const ready = session.seats.filter(isReadyPerson);
  if (!session.play) return startGame(session, ready, nowMs);
  session.changed = true;
  for (const seat of ready) {
    enterGame(session, seat, nowMs);
    sendScene(session, seat.playerId, nowMs);
  }
}

export function startWhenReady(session: Session, nowMs: number): void {
  if (session.countdown) runCountdown(session, session.countdown, nowMs);
  if (!hasReadyPerson(session)) return;
  if (!session.game.match) dropIn(session, nowMs);
  else if (!session.play && !session.countdown && everyoneIsReady(session, Number.POSITIVE_INFINITY)) {
    beginCountdown(session, false, nowMs);
  }
}
