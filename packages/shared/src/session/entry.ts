/** Lets someone in whom admission has already passed. */

import { Refusal } from "../protocol/codes.ts";
import { hasSeatFor, isForAudience, joinAudience, refuseIfAudienceFull } from "./audience/membership.ts";
import { standingTally } from "./audience/tally.ts";
import { reclaimRecord } from "./cup/records.ts";
import { dozeOff, wake } from "./former-seats.ts";
import { setAccount } from "./identity.ts";
import { sendIdleWarning } from "./idle.ts";
import { tell } from "./notices.ts";
import { sendScene } from "./play.ts";
import { welcomeBack } from "./room/regulars.ts";
import { capacityOf, freeHeroes, isMatchUnderWay, isPerson } from "./roster.ts";
import { addSeat, removeSeat, SEAT_EXPIRED, yieldingSeat } from "./seats.ts";
import type { Arrival, Display, PhoneArrival, Seat, Session } from "./session.ts";

/** Besides the display that created the session, and each player's own, which always have their places. */
export const MAX_WATCHERS = 7;

function catchUp(session: Session, id: string, nowMs: number): void {
  session.changed = true;
  session.outbox.push({ kind: "welcome", id });
  sendScene(session, id, nowMs);
  if (session.result) tell(session, { id }, "game:over", session.result);
  if (session.cup?.standings) tell(session, { id }, "cup:over", { standings: session.cup.standings });
}

export function connectDisplay(session: Session, display: Display, nowMs: number): void {
  session.displays = [...session.displays.filter(({ id }) => id !== display.id), display];
  if (!display.seatId) session.displaysGoneAtMs = null;
  catchUp(session, display.id, nowMs);
  if (session.audience.fans.size > 0) tell(session, { id: display.id }, "audience:tally", standingTally(session));
}

export function connectSeat(session: Session, seat: Seat, nowMs: number): void {
  const { playerId } = seat;
  seat.awaySinceMs = null;
  catchUp(session, playerId, nowMs);
  if (seat.warned) sendIdleWarning(session, seat, nowMs);
  tell(session, "displays", "phone:status", { playerId, connected: true });
}

export function refuseIfNoRoom(session: Session, arrival: Arrival, nowMs: number): void {
  if (arrival.role === "display") {
    if (session.displays.filter(({ isCreator, seatId }) => !isCreator && !seatId).length < MAX_WATCHERS) return;
    throw Refusal.of("SESSION_FULL", "tooManyScreens", { max: MAX_WATCHERS });
  }
  if (isForAudience(session, arrival, nowMs)) return refuseIfAudienceFull(session);
  if (hasSeatFor(session, arrival, nowMs)) return;
  if (isMatchUnderWay(session)) throw Refusal.of("GAME_STARTED", "gameUnderWay");
  throw Refusal.of("SESSION_FULL", "partyFull", { max: capacityOf(session) });
}

/** Whoever comes sits down before anyone gives way, so that the session is never without a person. */
function makeRoomFor(session: Session, sitDown: () => Seat, nowMs: number): Seat {
  const yielding = session.seats.length >= capacityOf(session) && yieldingSeat(session, nowMs);
  const seat = sitDown();
  if (yielding && isPerson(yielding)) dozeOff(session, yielding, SEAT_EXPIRED, nowMs);
  else if (yielding) removeSeat(session, yielding, SEAT_EXPIRED, nowMs);
  for (const bot of session.seats) if (!isPerson(bot)) bot.heroId ??= freeHeroes(session)[0] ?? null;
  // They get the whole of the last call.
  session.lastCall = null;
  return seat;
}

/** They were let in once, so they need only room. */
export function seatDozer(session: Session, seat: Seat, nowMs: number): void {
  refuseIfNoRoom(session, { role: "phone", evenMidGame: true }, nowMs);
  makeRoomFor(session, () => wake(session, seat, nowMs), nowMs);
}

export function letIn(session: Session, { id, name, arrival }: Session["applicants"][number], nowMs: number): void {
  refuseIfNoRoom(session, arrival, nowMs);
  if (arrival.role === "display") return connectDisplay(session, { id, isCreator: false }, nowMs);
  if (isForAudience(session, arrival, nowMs)) joinAudience(session, id, { ...arrival, name }, nowMs);
  else seatNewcomer(session, { playerId: id, name }, arrival, nowMs);
}

export function seatNewcomer(
  session: Session,
  who: Pick<Seat, "playerId" | "name"> & Partial<Seat>,
  arrival: PhoneArrival,
  nowMs: number,
): void {
  const details = { ...who, deviceKey: arrival.deviceKey ?? null };
  const seat = makeRoomFor(session, () => addSeat(session, details, nowMs), nowMs);
  welcomeBack(session, seat);
  reclaimRecord(session, seat);
  setAccount(session, seat, arrival.accountId ?? null, nowMs);
  connectSeat(session, seat, nowMs);
}
