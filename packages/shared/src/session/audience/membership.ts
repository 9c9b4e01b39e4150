/** Coming into the audience, and going from it. */
import { CLOSE, Refusal } from "../../protocol/codes.ts";
import { MAX_FORMER_SEATS } from "../former-seats.ts";
import { tell } from "../notices.ts";
import { capacityOf, isMatchUnderWay } from "../roster.ts";
import { LEFT, removeSeat, yieldingSeat } from "../seats.ts";
import type { PhoneArrival, Seat, Session } from "../session.ts";
import { addFan, type Fan, nextInLine, presentCount, removeFan, setWantsSeat } from "./audience.ts";

/** A seat that comes free during a match is kept for the audience's queue. */
export function hasSeatFor(session: Session, { evenMidGame }: Partial<PhoneArrival>, nowMs: number): boolean {
  const isFull = session.seats.length >= capacityOf(session);
  if (isMatchUnderWay(session)) return !isFull && evenMidGame === true && !nextInLine(session.audience);
  return !isFull || yieldingSeat(session, nowMs) !== undefined;
}

/** Whether this arrival is for the audience: by choice, or for want of the seat that they would rather have. */
export function isForAudience(session: Session, arrival: PhoneArrival, nowMs: number): boolean {
  if (!arrival.audience) return false;
  if (!arrival.wantsSeat) return true;
  // With no audience allowed, they are better told why there is no seat.
  return session.rules.maxAudience > 0 && !hasSeatFor(session, arrival, nowMs);
}

export function refuseIfAudienceFull({ audience, rules }: Session): void {
  if (presentCount(audience) >= rules.maxAudience) {
    throw Refusal.of("SESSION_FULL", "audienceFull", { max: rules.maxAudience });
  }
}

/** `former` is the seat that they once had, if any. A full audience forgets whoever has been away longest. */
export function joinAudience(
  session: Session,
  id: string,
  arrival: PhoneArrival,
  nowMs: number,
  former?: Seat,
): string {
  const { audience, rules, mint } = session;
  refuseIfAudienceFull(session);
  const [longestAway] = audience.away.keys();
  if (longestAway && audience.fans.size >= rules.maxAudience) removeFan(audience, longestAway);
  const wantsSeat = arrival.wantsSeat ?? !hasSeatFor(session, { evenMidGame: true }, nowMs);
  setWantsSeat(audience, addFan(audience, id, former?.token ?? mint.token(), arrival), wantsSeat);
  session.outbox.push({ kind: "welcome", id });
  return id;
}

/** As with a seat, a token decides alone, and with none the device does. */
export function ownFan({ audience }: Session, { token, deviceKey }: PhoneArrival): Fan | undefined {
  const fan = audience.known.get(token ?? deviceKey ?? "");
  return token === undefined || token === fan?.token ? fan : undefined;
}

/** They were let in once, so a lock does not stop them. Their place is as they left it, whatever they ask for now. */
export function returnToAudience({ audience, outbox }: Session, fan: Fan, arrival: PhoneArrival): string {
  fan.arrival = { ...fan.arrival, accountId: arrival.accountId };
  audience.away.delete(fan);
  outbox.push({ kind: "welcome", id: fan.id });
  return fan.id;
}

/** A player gives up their seat and keeps their connection. Their points wait for them, as a dozer's do. */
export function stepDown(session: Session, seat: Seat, nowMs: number): void {
  if (seat.playing && isMatchUnderWay(session)) throw Refusal.of("WRONG_PHASE", "waitForGameEnd");
  const { playerId, name, deviceKey, accountId } = seat;
  const signs = { deviceKey: deviceKey ?? undefined, accountId: accountId ?? undefined };
  joinAudience(session, playerId, { role: "phone", name, wantsSeat: false, ...signs }, nowMs, seat);
  session.dozers = [...session.dozers, seat].slice(-MAX_FORMER_SEATS);
  // Only a connected seat's removal closes its socket.
  seat.awaySinceMs = nowMs;
  removeSeat(session, seat, { code: CLOSE.left, reason: "Joined the audience" }, nowMs);
  Object.assign(seat, { ready: false, playing: false, settingUp: false });
  tell(session, "displays", "phone:status", { playerId, connected: false });
}

export function leaveAudience(session: Session, fan: Fan): void {
  removeFan(session.audience, fan);
  session.dozers = session.dozers.filter(({ playerId }) => playerId !== fan.id);
  session.outbox.push({ kind: "close", id: fan.id, ...LEFT });
}

/** Long enough for a phone that locked itself while its owner watched a game. */
export function forgetLongAbsent({ audience, rules }: Session, nowMs: number): void {
  for (const [fan, sinceMs] of audience.away) {
    if (nowMs - sinceMs < rules.gameHoldMs) return;
    removeFan(audience, fan);
  }
}
