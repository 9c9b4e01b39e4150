/** Whether a newcomer is let in, kept waiting or turned away. */
import { CLOSE, Refusal } from "../protocol/codes.ts";
import type { Admission } from "../protocol/lobby.ts";
import { letIn, refuseIfNoRoom } from "./entry.ts";
import { friendlyName } from "./names.ts";
import { tell } from "./notices.ts";
import { ownsWorld } from "./roster.ts";
import type { Arrival, Session } from "./session.ts";

export const MAX_APPLICANTS = 16;

/** Returns the id that the newcomer has from now on, as applicant and then as member. */
export function receiveNewcomer(session: Session, arrival: Arrival, nowMs: number): string {
  const admission = ownsWorld(session, arrival.accountId) ? "open" : session.admission;
  if (admission === "locked") throw new Refusal("NOT_ADMITTED", "The host has locked this party.");
  refuseIfNoRoom(session, arrival, nowMs);
  if (admission === "ask" && session.applicants.length >= MAX_APPLICANTS) {
    throw new Refusal("NOT_ADMITTED", `${MAX_APPLICANTS} people are already waiting for the host.`);
  }
  const name = arrival.role === "display" ? "A screen" : arrival.name || friendlyName(session);
  const newcomer = { id: session.mint.id(), name, arrival };
  if (admission === "open") letIn(session, newcomer, nowMs);
  else {
    session.applicants.push(newcomer);
    session.changed = true;
    tell(session, { id: newcomer.id }, "admission_pending", { playerId: newcomer.id });
  }
  return newcomer.id;
}

export function withdrawApplicant(session: Session, id: string): void {
  session.applicants = session.applicants.filter((applicant) => applicant.id !== id);
  session.changed = true;
}

export function decideOnApplicant(session: Session, id: string, admit: boolean, nowMs: number): void {
  const applicant = session.applicants.find((candidate) => candidate.id === id);
  if (!applicant) throw new Refusal("NOT_IN_SESSION", "That person is no longer waiting.");
  if (admit) letIn(session, applicant, nowMs);
  else {
    const farewell = {
      type: "error",
      data: { code: "NOT_ADMITTED", message: "The host did not let you in." },
    } as const;
    session.outbox.push({ kind: "close", id, code: CLOSE.notAdmitted, reason: "Not admitted", farewell });
  }
  withdrawApplicant(session, id);
}

export function setAdmission(session: Session, admission: Admission, nowMs: number): void {
  session.admission = admission;
  if (admission === "ask") return;
  for (const { id } of session.applicants) {
    try {
      decideOnApplicant(session, id, admission === "open", nowMs);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // There is no room yet. Their page asks again, and is told why.
      session.outbox.push({ kind: "close", id, code: CLOSE.tryAgain, reason: error.code });
      withdrawApplicant(session, id);
    }
  }
}
