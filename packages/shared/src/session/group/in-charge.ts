/** An adult has the host's controls: on the big screen, and perhaps on one phone, which has no seat. */
import { CLOSE, Refusal } from "../../protocol/codes.ts";
import type { InCharge } from "../../protocol/group.ts";
import { MAX_FORMER_SEATS } from "../former-seats.ts";
import { friendlyName } from "../names.ts";
import { tell } from "../notices.ts";
import { isPresentPerson, seatOf } from "../roster.ts";
import { newSeat, removeSeat } from "../seats.ts";
import type { Seat, Session } from "../session.ts";

export function inChargeOf({ isAdultInCharge, adult }: Session): InCharge {
  return adult ? "phone" : isAdultInCharge ? "screen" : "players";
}

/** The hash by which the adult's phone is known again, for `expectAdult` in another party. */
export const adultKeyOf = ({ adult }: Session): string | null => adult?.deviceKey ?? null;

/** In a new party: the phone with this key gets the controls when it comes, and no seat. */
export function expectAdult(session: Session, deviceKey: string, nowMs: number): void {
  const details = { playerId: session.mint.id(), name: friendlyName(session), deviceKey, awaySinceMs: nowMs };
  session.adult = newSeat(session, details, nowMs);
  session.isAdultInCharge = true;
}

export function connectAdult(session: Session, adult: Seat): string {
  adult.awaySinceMs = null;
  session.changed = true;
  session.outbox.push({ kind: "welcome", id: adult.playerId });
  return adult.playerId;
}

/** Their page joins again by itself, and gets its old seat back as a dozer does. */
function relieveAdult(session: Session, nowMs: number): void {
  const { adult } = session;
  if (!adult) return;
  session.adult = null;
  adult.awaySinceMs ??= nowMs;
  session.dozers = [...session.dozers, adult].slice(-MAX_FORMER_SEATS);
  session.outbox.push({ kind: "close", id: adult.playerId, code: CLOSE.tryAgain, reason: "No longer in charge" });
}

function appoint(session: Session, seat: Seat, nowMs: number): void {
  // Only a connected seat's removal closes its socket.
  seat.awaySinceMs = nowMs;
  removeSeat(session, seat, { code: CLOSE.left, reason: "Put in charge" }, nowMs);
  Object.assign(seat, { ready: false, playing: false, settingUp: false });
  tell(session, "displays", "phone:status", { playerId: seat.playerId, connected: false });
  session.adult = seat;
  connectAdult(session, seat);
}

export function setInCharge(session: Session, inCharge: InCharge, playerId: string, nowMs: number): void {
  if (inCharge === "phone" && session.adult?.playerId === playerId) return;
  const seat = inCharge === "phone" ? seatOf(session, playerId) : undefined;
  if (inCharge === "phone" && !(seat && isPresentPerson(seat) && seat.playsWith !== "screen")) {
    throw Refusal.of("NOT_IN_SESSION", "adultNeedsPhone");
  }
  relieveAdult(session, nowMs);
  session.isAdultInCharge = inCharge !== "players";
  if (seat) appoint(session, seat, nowMs);
}
