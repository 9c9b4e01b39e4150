/** Lets someone in whom admission has already passed. */
import { Refusal } from "../protocol/codes.ts";
import { cancelCountdown } from "./countdown.ts";
import { setAccount } from "./identity.ts";
import { sendIdleWarning } from "./idle.ts";
import { tell } from "./notices.ts";
import { sendScene } from "./play.ts";
import { capacityOf, isMatchUnderWay } from "./roster.ts";
import { addSeat, removeSeat, SEAT_EXPIRED, yieldingSeat } from "./seats.ts";
import type { Arrival, Display, Seat, Session } from "./session.ts";

/** Besides the display that created the session, which always has its place. */
export const MAX_WATCHERS = 7;

function catchUp(session: Session, id: string, nowMs: number): void {
  session.changed = true;
  session.outbox.push({ kind: "welcome", id });
  sendScene(session, id, nowMs);
  if (session.result) tell(session, { id }, "game:over", session.result);
}

export function connectDisplay(session: Session, display: Display, nowMs: number): void {
  session.displays = [...session.displays.filter(({ id }) => id !== display.id), display];
  session.displaysGoneAtMs = null;
  catchUp(session, display.id, nowMs);
}

export function connectSeat(session: Session, seat: Seat, nowMs: number): void {
  const { playerId } = seat;
  seat.awaySinceMs = null;
  catchUp(session, playerId, nowMs);
  if (seat.warned) sendIdleWarning(session, seat, nowMs);
  tell(session, "displays", "phone:status", { playerId, connected: true });
}

export function refuseIfNoRoom(session: Session, { role }: Arrival, nowMs: number): void {
  if (role === "display") {
    if (session.displays.filter(({ isCreator }) => !isCreator).length < MAX_WATCHERS) return;
    throw new Refusal("SESSION_FULL", `This party already has ${MAX_WATCHERS} screens watching.`);
  }
  if (isMatchUnderWay(session)) throw new Refusal("GAME_STARTED", "A game is under way. You can join when it ends.");
  if (session.seats.length >= capacityOf(session) && !yieldingSeat(session, nowMs)) {
    throw new Refusal("SESSION_FULL", `This party is full: it has room for ${capacityOf(session)}.`);
  }
}

export function letIn(session: Session, { id, name, arrival }: Session["applicants"][number], nowMs: number): void {
  refuseIfNoRoom(session, arrival, nowMs);
  if (arrival.role === "display") return connectDisplay(session, { id, isCreator: false }, nowMs);
  const yielding = session.seats.length >= capacityOf(session) && yieldingSeat(session, nowMs);
  // The newcomer sits down first, so that the session is never without a person.
  const seat = addSeat(session, { playerId: id, name, deviceKey: arrival.deviceKey ?? null }, nowMs);
  if (yielding) removeSeat(session, yielding, SEAT_EXPIRED, nowMs);
  cancelCountdown(session, nowMs);
  setAccount(session, seat, arrival.accountId ?? null, nowMs);
  connectSeat(session, seat, nowMs);
}
