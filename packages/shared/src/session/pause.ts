/** A match waits for its display and for its host, and counts down before it goes on. */
import { Refusal } from "../protocol/codes.ts";
import { COUNTDOWN_MS } from "./countdown.ts";
import { isBetweenRounds } from "./cup/cup.ts";
import { endPause } from "./phase.ts";
import { isMatchUnderWay } from "./roster.ts";
import type { Session } from "./session.ts";

export function setPaused(session: Session, paused: boolean): void {
  const isByTheClock = session.cup?.clock && isBetweenRounds(session.cup);
  if (!isMatchUnderWay(session) && !isByTheClock) throw Refusal.of("WRONG_PHASE", "noGameUnderWay");
  session.pausedByHost = paused;
}

export function runPause(session: Session, nowMs: number): void {
  if (!isMatchUnderWay(session)) return;
  if (session.displaysGoneAtMs !== null || session.pausedByHost) {
    if (session.pausedAtMs === null) session.changed = true;
    session.pausedAtMs ??= nowMs;
    session.deadlineMs = null;
  } else if (session.pausedAtMs !== null) {
    session.deadlineMs ??= nowMs + COUNTDOWN_MS;
    if (nowMs >= session.deadlineMs) endPause(session, nowMs);
  }
}
