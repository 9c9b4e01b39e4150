/** What comes between two games, whether a vote or the clock chooses the next. */
import type { CupStatus } from "../../protocol/cup.ts";
import { tell } from "../notices.ts";
import { enterPhase } from "../phase.ts";
import { isPerson, isPresentPerson } from "../roster.ts";
import type { Session } from "../session.ts";
import { type Cup, enterStage } from "./cup.ts";

export const CARD_MS = 10_000;

/** For a game that ended with no word of its own: it threw, or never got past its card. */
export function showNoResult(session: Session, nowMs: number): void {
  enterPhase(session, "results", nowMs);
  session.result = { game: session.game.id, standings: [], completed: false };
  tell(session, "everyone", "game:over", session.result);
}

/** A countdown that the Cup times, in which everyone can try their controls. */
export function openPractice(session: Session, cup: Cup, stage: "card" | "warm_up", nowMs: number): void {
  enterStage(cup, stage, nowMs);
  enterPhase(session, "countdown", nowMs);
  session.countdown = { beganAtMs: nowMs, forced: true, waitingForOthers: false };
  session.lastCall = null;
  for (const seat of session.seats.filter(isPerson)) seat.ready = false;
}

export function openCard(session: Session, cup: Cup, nowMs: number): void {
  cup.round = cup.roundsScored + 1;
  openPractice(session, cup, "card", nowMs);
}

function waitingFor(
  { displaysGoneAtMs, seats, options, pausedByHost }: Session,
  { stage, clock }: Cup,
): CupStatus["waitingFor"] {
  if (displaysGoneAtMs !== null) return "display";
  if (clock) return pausedByHost ? "host" : null;
  if (!seats.some(isPresentPerson)) return "people";
  return stage === "vote" && options.pace === "host" ? "host" : null;
}

/** Gives the time left. A clock that was stopped begins again from the top. */
export function runClock(session: Session, cup: Cup, lastsMs: number, cutToMs: number | null, nowMs: number): number {
  const reason = waitingFor(session, cup);
  if (reason !== cup.waitingFor) session.changed = true;
  cup.waitingFor = reason;
  session.deadlineMs = reason ? null : Math.min(session.deadlineMs ?? nowMs + lastsMs, nowMs + (cutToMs ?? lastsMs));
  return (session.deadlineMs ?? Number.POSITIVE_INFINITY) - nowMs;
}
