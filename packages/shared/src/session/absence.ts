/** How long the party waits for a phone, a person or a display. */
import { CLOSE, Refusal } from "../protocol/codes.ts";
import { dozeOff } from "./former-seats.ts";
import { idleForMs, warnIfIdle } from "./idle.ts";
import { endGame } from "./play.ts";
import { isConnected, isMatchUnderWay, isPerson } from "./roster.ts";
import { type Departure, SEAT_EXPIRED } from "./seats.ts";
import type { Seat, Session } from "./session.ts";

const DOZED = Refusal.of("NOT_IN_SESSION", "idle").data;
const IDLE: Departure = {
  code: CLOSE.idle,
  reason: "Idle",
  farewell: { type: "idle_kick", data: { reason: DOZED.message, error: DOZED } },
};

function holdEndsAtMs(session: Session, { awaySinceMs }: Seat): number {
  const { rules, displaysGoneAtMs } = session;
  if (awaySinceMs === null) return Number.POSITIVE_INFINITY;
  if (session.play) return awaySinceMs + rules.gameHoldMs;
  if (displaysGoneAtMs === null) return Number.POSITIVE_INFINITY;
  // Counted from the later of the two, so that reloading the display costs no sleeping phone its seat.
  return Math.max(awaySinceMs, displaysGoneAtMs) + rules.lobbyHoldMs;
}

export function expireSeats(session: Session, nowMs: number): void {
  for (const seat of session.seats) {
    if (!isPerson(seat) || (!isConnected(seat) && isMatchUnderWay(session))) continue;
    warnIfIdle(session, seat, nowMs);
    if (idleForMs(session, seat, nowMs) >= session.rules.idleTimeoutMs) dozeOff(session, seat, IDLE, nowMs);
    else if (nowMs >= holdEndsAtMs(session, seat)) dozeOff(session, seat, SEAT_EXPIRED, nowMs);
  }
}

export function endDesertedGame(session: Session, nowMs: number): void {
  // The people who are copying a hero need have no seat.
  const isFollowed = session.seats.some(({ playerId }) => playerId === session.cup?.clock?.leaderId);
  if (session.play && !isFollowed && !session.seats.some(isPerson)) endGame(session, false, nowMs);
  if (!isMatchUnderWay(session)) return;
  const isLongAgo = (sinceMs: number | null): boolean =>
    sinceMs !== null && nowMs - sinceMs >= session.rules.gameHoldMs;
  // Phones lock while the host's pause lasts, and their people have not left.
  const havePeopleGone =
    (!session.pausedByHost && session.seats.every((seat) => !isPerson(seat) || isLongAgo(seat.awaySinceMs))) ||
    !session.seats.some((seat) => seat.playing && isPerson(seat));
  if (isLongAgo(session.displaysGoneAtMs) || (havePeopleGone && !isFollowed)) endGame(session, false, nowMs);
}

export function endUnusedSession(session: Session, nowMs: number): void {
  const { displaysGoneAtMs, seats, rules } = session;
  if (displaysGoneAtMs === null || seats.some(isPerson)) return;
  if (nowMs - displaysGoneAtMs >= rules.lobbyHoldMs) session.ended = true;
}
