/** Whether a newcomer is let in, kept waiting or turned away. */

import { CLOSE, Refusal } from "../protocol/codes.ts";
import type { Admission } from "../protocol/lobby.ts";
import { nameWords } from "../words/names.ts";
import { translated } from "../words/translations.ts";
import { isForAudience, joinAudience } from "./audience/membership.ts";
import { letIn, refuseIfNoRoom } from "./entry.ts";
import { freeName } from "./names.ts";
import { allowedName } from "./naming.ts";
import { tell } from "./notices.ts";
import { regularOf } from "./room/regulars.ts";
import { capacityOf, needsInvite, ownsWorld } from "./roster.ts";
import type { Arrival, PhoneArrival, Session } from "./session.ts";

export const MAX_APPLICANTS = 16;

/** Everyone who could have a seat may ask at once. */
export const mostApplicants = (session: Session): number => Math.max(MAX_APPLICANTS, capacityOf(session));

/** From now on the id is a link to watch. If that makes an invite necessary, the creator's display needs one. */
export function markWatched(session: Session): void {
  if (session.isWatched) return;
  session.isWatched = true;
  session.changed = true;
  if (needsInvite(session)) greetDisplays(session);
}

export function hideCode(session: Session, hidden: boolean): void {
  session.codeHidden = hidden;
  if (session.isWatched) greetDisplays(session);
}

export function greetDisplays({ displays, outbox }: Session): void {
  for (const { id } of displays) outbox.push({ kind: "welcome", id });
}

/** By the same signs that return a player to their seat, so that one person never gets two. */
function isSamePerson({ world }: Session, one: Arrival, other: Arrival): boolean {
  if (one.role !== "phone" || other.role !== "phone") return false;
  const isSame = (sign: "deviceKey" | "accountId"): boolean => one[sign] !== undefined && one[sign] === other[sign];
  return isSame("deviceKey") || (world !== null && isSame("accountId"));
}

function admissionFor(session: Session, arrival: Arrival): Admission {
  if (ownsWorld(session, arrival.accountId)) return "open";
  if (arrival.role === "phone" && !arrival.isInvited && needsInvite(session)) {
    throw Refusal.of("FORBIDDEN", "watchOnlyLink");
  }
  return arrival.role === "phone" && regularOf(session, arrival.deviceKey) ? "open" : session.admission;
}

export const nameAtDoor = (session: Session, arrival: PhoneArrival): string =>
  freeName(session, allowedName(session, arrival));

/** Those who only want to watch may fill half of the places at the door, so that they never keep a player out. */
function refuseIfDoorCrowded(session: Session, arrival: Arrival): void {
  const { applicants } = session;
  const most = mostApplicants(session);
  const onlyWatches = (it: Arrival): boolean => it.role === "phone" && it.audience === true && !it.wantsSeat;
  const watching = applicants.filter((applicant) => onlyWatches(applicant.arrival)).length;
  if (applicants.length >= most || (onlyWatches(arrival) && watching >= most / 2)) {
    throw Refusal.of("NOT_ADMITTED", "tooManyWaiting", { count: applicants.length });
  }
}

/** Returns the id that the newcomer has from now on, as applicant and then as member. A second knock replaces the first. */
export function receiveNewcomer(session: Session, arrival: Arrival, nowMs: number): string {
  const admission = admissionFor(session, arrival);
  if (admission === "locked") throw Refusal.of("NOT_ADMITTED", "partyLocked");
  refuseIfNoRoom(session, arrival, nowMs);
  const earlier = session.applicants.find((applicant) => isSamePerson(session, applicant.arrival, arrival));
  if (earlier) withdrawApplicant(session, earlier.id);
  if (admission === "ask") refuseIfDoorCrowded(session, arrival);
  else if (arrival.role === "phone" && isForAudience(session, arrival, nowMs)) {
    return joinAudience(session, earlier?.id ?? session.mint.id(), arrival, nowMs);
  }
  if (arrival.role === "display") markWatched(session);
  const name =
    arrival.role === "display" ? translated(nameWords, session.language).screen() : nameAtDoor(session, arrival);
  const newcomer = { id: earlier?.id ?? session.mint.id(), name, arrival };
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
  if (!applicant) throw Refusal.of("NOT_IN_SESSION", "noLongerWaiting");
  if (admit) letIn(session, applicant, nowMs);
  else {
    const farewell = { type: "error", data: Refusal.of("NOT_ADMITTED", "notLetIn").data } as const;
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
