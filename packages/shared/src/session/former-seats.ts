/** People who lost their seat without choosing to leave: they dozed off, or the host removed them. */
import { CLOSE, Refusal } from "../protocol/codes.ts";
import { strikeOff } from "./cup/records.ts";
import { keepHeroInCrowd } from "./heroes.ts";
import { markActive } from "./idle.ts";
import { freeName } from "./names.ts";
import { forgetRegular } from "./room/regulars.ts";
import { holderOf, isCrowd, keepsHero } from "./roster.ts";
import { type Departure, removeSeat } from "./seats.ts";
import type { Seat, Session } from "./session.ts";

/** Of each kind. Past it the oldest is forgotten, and comes back as a newcomer. */
export const MAX_FORMER_SEATS = 200;

/** Frees the seat, and keeps all that was on it. */
export function dozeOff(session: Session, seat: Seat, departure: Departure, nowMs: number): void {
  // Whoever takes over from a dozing owner is only keeping the party for them.
  if (session.ownerId === seat.playerId) session.dozingOwnerId ??= seat.playerId;
  session.dozers = [...session.dozers, seat].slice(-MAX_FORMER_SEATS);
  removeSeat(session, seat, departure, nowMs);
  Object.assign(seat, { ready: false, playing: false, settingUp: false });
}

/** Their hero and their name stay with any person who has picked them since. A bot is left to pick again. */
export function wake(session: Session, seat: Seat, nowMs: number): Seat {
  const { playerId, heroId } = seat;
  session.dozers = session.dozers.filter((dozer) => dozer !== seat);
  session.seats.push(seat);
  seat.name = freeName(session, seat.name, playerId);
  const holder = heroId && holderOf(session, heroId, seat);
  if (isCrowd(session)) keepHeroInCrowd(session, seat);
  else if (holder && keepsHero(holder)) seat.heroId = null;
  else if (holder) holder.heroId = null;
  markActive(session, seat, nowMs);
  session.ownerId ??= playerId;
  if (session.dozingOwnerId === playerId) giveParty(session, seat);
  return seat;
}

/** For good: no dozing owner gets it back. */
export function giveParty(session: Session, { playerId }: Seat): void {
  session.ownerId = playerId;
  session.dozingOwnerId = null;
}

export function kick(session: Session, seat: Seat, nowMs: number): void {
  session.removedTokens = [...session.removedTokens, seat.token].slice(-MAX_FORMER_SEATS);
  strikeOff(session, seat);
  removeSeat(session, seat, { code: CLOSE.removed, reason: "Removed" }, nowMs);
  forgetRegular(session, seat);
}

export function deadTokenRefusal({ removedTokens }: Session, token: string): Refusal {
  return Refusal.of("INVALID_TOKEN", removedTokens.includes(token) ? "removedByHost" : "seatGone");
}
