import { releaseInput } from "../input/fold.ts";
import type { Phase } from "../protocol/lobby.ts";
import { isPerson } from "./roster.ts";
import type { Session } from "./session.ts";

export function endPause(session: Session, nowMs: number): void {
  session.pausedForMs += nowMs - (session.pausedAtMs ?? nowMs);
  session.pausedAtMs = null;
  session.pausedByHost = false;
  session.deadlineMs = null;
  session.changed = true;
}

/** Clears whatever belonged to the phase before. */
export function enterPhase(session: Session, phase: Phase, nowMs: number, lastsMs?: number): void {
  endPause(session, nowMs);
  session.phase = phase;
  session.deadlineMs = lastsMs === undefined ? null : nowMs + lastsMs;
  session.countdown = null;
  session.result = null;
  session.play = null;
  for (const seat of session.seats) {
    seat.playing = false;
    if (phase === "playing") seat.settingUp = false;
    if (isPerson(seat)) continue;
    seat.ready = phase !== "playing";
    releaseInput(seat.input);
  }
}
