/** From Ready to the start of a game. */
import { fillSeats, shortfall } from "./fill-ins.ts";
import { enterPhase } from "./phase.ts";
import { enterGame, sendScene, startGame } from "./play.ts";
import { canPlay, isConnected, isCrowd, isPerson, isPresentPerson, lobbyGame } from "./roster.ts";
import type { Countdown, Seat, Session } from "./session.ts";

export const COUNTDOWN_MS = 3000;
export const ALONE_COUNTDOWN_MS = 8000;
/** How long a ready party waits for its last few, and unless it is a crowd for one who is setting up. Both include the countdown. */
export const LAST_CALL_MS = 30_000;
export const SETTING_UP_MS = 120_000;
/** After a restart, time for every page that is awake to try again. */
export const REGATHER_MS = 10_000;
/** In a big party, a quarter count as a few. */
const A_FEW = 3;

const isReadyPerson = (seat: Seat): boolean => seat.ready && isPresentPerson(seat);

export const hasReadyPerson = (session: Session): boolean => session.seats.some(isReadyPerson);

/** How many more people must be ready for the game to have its fewest players. */
export const readyShortfall = (session: Session): number => shortfall(session, session.seats.filter(isReadyPerson));

/** A phone that drops during the countdown, as one that reloads does, keeps its place in the game. */
function isCountedIn(seat: Seat, sinceMs: number): boolean {
  return seat.ready && (seat.awaySinceMs === null || seat.awaySinceMs >= sinceMs);
}

/** The way to the camera leads through another page, so someone who is setting up may have no connection. */
const isAwaited = (seat: Seat): boolean => !seat.ready && (isConnected(seat) || seat.settingUp);

const peopleCountedIn = ({ seats }: Session, sinceMs: number): Seat[] =>
  seats.filter((seat) => isPerson(seat) && isCountedIn(seat, sinceMs));

/** Nobody waits for someone who cannot play this game. */
const ableSeats = (session: Session): Seat[] => session.seats.filter((seat) => canPlay(lobbyGame(session), seat));

function everyoneIsReady(session: Session, sinceMs: number): boolean {
  const { seats, playerCount } = session;
  if (playerCount === null) return !ableSeats(session).some(isAwaited);
  return seats.length === playerCount && seats.every((seat) => isCountedIn(seat, sinceMs));
}

export function beginCountdown(session: Session, forced: boolean, nowMs: number): void {
  const isAlone = session.seats.filter((seat) => isConnected(seat) && !seat.fillsIn).length === 1;
  const waitingForOthers = !forced && session.playerCount === null && isAlone;
  enterPhase(session, "countdown", nowMs, waitingForOthers ? ALONE_COUNTDOWN_MS : COUNTDOWN_MS);
  session.lastCall = null;
  session.countdown = { beganAtMs: nowMs, forced, waitingForOthers };
}

function runCountdown(session: Session, { beganAtMs, forced }: Countdown, nowMs: number): void {
  const people = peopleCountedIn(session, beganAtMs);
  if (!hasReadyPerson(session) || shortfall(session, people) > 0 || !(forced || everyoneIsReady(session, beganAtMs))) {
    enterPhase(session, "lobby", nowMs);
  } else if (nowMs >= (session.deadlineMs ?? nowMs)) {
    fillSeats(session, people, nowMs);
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

/** A player count is the host's word on whom to wait for, so no clock overrules it. */
function onlyAFewAreLate(session: Session): boolean {
  if (session.playerCount !== null) return false;
  const present = ableSeats(session).filter(isPresentPerson);
  const ready = present.filter((seat) => seat.ready).length;
  return present.length - ready <= Math.min(ready, Math.max(A_FEW, present.length / 4));
}

function runLastCall(session: Session, nowMs: number): void {
  session.lastCall ??= { beganAtMs: nowMs, startAtMs: nowMs + LAST_CALL_MS };
  const { lastCall, seats } = session;
  const waitsForSetUp = !isCrowd(session) && seats.some((seat) => seat.settingUp);
  lastCall.startAtMs = waitsForSetUp
    ? lastCall.beganAtMs + SETTING_UP_MS
    : Math.min(lastCall.startAtMs, nowMs + LAST_CALL_MS);
  if (nowMs >= lastCall.startAtMs - COUNTDOWN_MS) beginCountdown(session, true, nowMs);
}

/** The first phone back after a restart must not start the game again without the others. */
function isRegathering({ restoredAtMs, seats }: Session, nowMs: number): boolean {
  if (restoredAtMs === null || nowMs - restoredAtMs >= REGATHER_MS) return false;
  return seats.some((seat) => seat.ready && !isConnected(seat));
}

export function startWhenReady(session: Session, nowMs: number): void {
  if (session.countdown) runCountdown(session, session.countdown, nowMs);
  if (!hasReadyPerson(session)) session.lastCall = null;
  else if (!session.game.match) dropIn(session, nowMs);
  else if (session.play || session.countdown || isRegathering(session, nowMs)) return;
  else if (readyShortfall(session) > 0) session.lastCall = null;
  else if (everyoneIsReady(session, Number.POSITIVE_INFINITY)) beginCountdown(session, false, nowMs);
  else if (onlyAFewAreLate(session)) runLastCall(session, nowMs);
  else session.lastCall = null;
}

/** Results keep the bots that played in them, until the next countdown or the lobby. */
export function makeUpNumbers(session: Session, nowMs: number): void {
  const { countdown, phase } = session;
  if (countdown) fillSeats(session, peopleCountedIn(session, countdown.beganAtMs), nowMs);
  else if (phase === "lobby") fillSeats(session, [], nowMs);
}
