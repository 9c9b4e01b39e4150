import { tell } from "./notices.ts";
import type { Seat, Session } from "./session.ts";

/** The time, not counting pauses: nobody is idle while the game is waiting for its display or its host. */
export function idleClockMs(session: Session, nowMs: number): number {
  return (session.pausedAtMs ?? nowMs) - session.pausedForMs;
}

export function idleForMs(session: Session, seat: Seat, nowMs: number): number {
  return idleClockMs(session, nowMs) - seat.activeAtMs;
}

export function markActive(session: Session, seat: Seat, nowMs: number): void {
  seat.activeAtMs = idleClockMs(session, nowMs);
  if (seat.warned) session.changed = true;
  seat.warned = false;
}

export function sendIdleWarning(session: Session, seat: Seat, nowMs: number): void {
  const remainingMs = Math.max(0, session.rules.idleTimeoutMs - idleForMs(session, seat, nowMs));
  tell(session, { id: seat.playerId }, "idle_warning", { secondsRemaining: Math.ceil(remainingMs / 1000) });
}

export function warnIfIdle(session: Session, seat: Seat, nowMs: number): void {
  if (seat.warned || idleForMs(session, seat, nowMs) < session.rules.idleWarningMs) return;
  seat.warned = true;
  session.changed = true;
  sendIdleWarning(session, seat, nowMs);
}
