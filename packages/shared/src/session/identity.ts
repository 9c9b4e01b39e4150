/** Whose a seat is: its token, its device, its account, and the handover that takes it to another origin. */
import { Refusal } from "../protocol/codes.ts";
import { deadTokenRefusal, giveParty } from "./former-seats.ts";
import { tell } from "./notices.ts";
import { changeCharacter } from "./play.ts";
import { isPerson, ownsWorld } from "./roster.ts";
import type { Arrival, Seat, Session } from "./session.ts";

type Phone = Arrival & { role: "phone" };

/** Time to read a certificate warning, or to install the certificate. */
export const HANDOVER_MS = 10 * 60_000;

/** Signs a seat in, or with null out. A world's owner who signs in takes the party. */
export function setAccount(session: Session, seat: Seat, accountId: string | null, nowMs: number): void {
  // Only on a change, so that an owner who handed over does not take it back with each reload.
  if (seat.accountId === accountId) return;
  seat.accountId = accountId;
  if (ownsWorld(session, accountId) && !session.worldIsStandIns) giveParty(session, seat);
  session.changed = true;
  changeCharacter(session, seat, nowMs);
}

/** The seat's own device is signed out if it shows no account. Any other connection may simply not have one. */
export function accountShownBy({ accountId, deviceKey }: Phone, seat: Seat): string | null {
  return accountId ?? (deviceKey === seat.deviceKey ? null : seat.accountId);
}

export function issueHandover(session: Session, seat: Seat, nowMs: number): void {
  seat.handover = { token: session.mint.token(), untilMs: nowMs + HANDOVER_MS };
  tell(session, { id: seat.playerId }, "handover", { handover: seat.handover.token });
}

function takeHandover(session: Session, { handover: token, deviceKey }: Phone, nowMs: number): Seat {
  const seat = [...session.seats, ...session.dozers].find(({ handover }) => handover?.token === token);
  if (!seat?.handover || nowMs >= seat.handover.untilMs) {
    throw Refusal.of("INVALID_TOKEN", "handoverSpent");
  }
  seat.handover = null;
  seat.otherDeviceKey = deviceKey ?? session.mint.token();
  return seat;
}

/** A handover comes in a link, which anyone can write, so it counts only for a phone with no seat of its own. */
export function ownSeat(session: Session, phone: Phone, nowMs: number): Seat | undefined {
  const people = [...session.seats.filter(isPerson), ...session.dozers, ...(session.adult ? [session.adult] : [])];
  if (phone.token !== undefined) {
    const seat = people.find(({ token }) => token === phone.token);
    if (!seat) throw deadTokenRefusal(session, phone.token);
    return seat;
  }
  const seat =
    people.find(
      ({ deviceKey, otherDeviceKey }) => deviceKey === phone.deviceKey || otherDeviceKey === phone.deviceKey,
    ) ??
    people.find(({ accountId }) => session.world !== null && accountId === phone.accountId) ??
    (phone.handover === undefined ? undefined : takeHandover(session, phone, nowMs));
  // Its two devices may be two people. They never share a token, by which one could return signed in as the other.
  if (seat?.otherDeviceKey) seat.token = session.mint.token();
  return seat;
}
