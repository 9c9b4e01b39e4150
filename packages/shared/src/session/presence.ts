/** Connections arriving and dropping. A seat outlives both. */

import { releaseInput } from "../input/fold.ts";
import { Refusal } from "../protocol/codes.ts";
import { receiveNewcomer, withdrawApplicant } from "./admission.ts";
import { isForAudience, joinAudience, ownFan, returnToAudience } from "./audience/membership.ts";
import { connectDisplay, connectSeat, seatDozer } from "./entry.ts";
import { connectAdult } from "./group/in-charge.ts";
import { accountShownBy, ownSeat, setAccount } from "./identity.ts";
import { tell } from "./notices.ts";
import { connectOwnScreen } from "./own-screens.ts";
import { returnToGame } from "./play.ts";
import { isConnected, seatOf } from "./roster.ts";
import { renewIfSealed, unseal } from "./sealed-tokens.ts";
import type { Arrival, Seat, Session } from "./session.ts";
import { settle } from "./tick.ts";

const CREATOR_ID = "creator";

function neutralise(session: Session, seat: Seat): void {
  releaseInput(seat.input);
  seat.commands = [];
  seat.hint = null;
  session.outbox.push({ kind: "edge", playerId: seat.playerId, state: seat.input.state });
}

function place(session: Session, arrival: Arrival, nowMs: number): string {
  if (arrival.role === "phone") {
    const known = ownFan(session, arrival);
    const seat = known ? undefined : ownSeat(session, arrival, nowMs);
    // Someone who stepped down may come by a sign that only their old seat knows.
    const fan = known ?? (seat && session.audience.fans.get(seat.playerId));
    if (fan) return returnToAudience(session, fan, arrival);
    if (!seat) return receiveNewcomer(session, arrival, nowMs);
    if (seat === session.adult) return connectAdult(session, seat);
    if (session.dozers.includes(seat)) {
      if (isForAudience(session, arrival, nowMs)) return joinAudience(session, seat.playerId, arrival, nowMs, seat);
      seatDozer(session, seat, nowMs);
    }
    neutralise(session, seat);
    returnToGame(session, seat, nowMs);
    setAccount(session, seat, accountShownBy(arrival, seat), nowMs);
    connectSeat(session, seat, nowMs);
    return seat.playerId;
  }
  if (arrival.seatToken !== undefined) return connectOwnScreen(session, arrival.seatToken, nowMs);
  if (arrival.roomId !== undefined) {
    if (arrival.roomId !== session.room?.id) throw Refusal.of("SESSION_NOT_FOUND", "partyEnded");
    // The bookmark outranks any screen that had the party before.
    session.displayToken = session.mint.token();
  } else if (arrival.token === undefined) return receiveNewcomer(session, arrival, nowMs);
  else if (arrival.token !== session.displayToken) throw Refusal.of("INVALID_TOKEN", "badDisplayToken");
  session.screenKey = arrival.deviceKey ?? session.screenKey;
  session.language = arrival.language ?? session.language;
  connectDisplay(session, { id: CREATOR_ID, isCreator: true }, nowMs);
  return CREATOR_ID;
}

/** Returns the member's id. If another connection holds that id, this one replaces it. */
export function arrive(session: Session, arrival: Arrival, nowMs: number): string {
  if (session.ended) throw Refusal.of("SESSION_NOT_FOUND", "partyEnded");
  unseal(session, arrival);
  const id = place(session, arrival, nowMs);
  renewIfSealed(session, id);
  settle(session, nowMs);
  return id;
}

export function drop(session: Session, memberId: string, nowMs: number): void {
  const fan = session.audience.fans.get(memberId);
  if (fan) return void session.audience.away.set(fan, nowMs);
  const seat = seatOf(session, memberId);
  if (seat && isConnected(seat)) {
    seat.awaySinceMs = nowMs;
    neutralise(session, seat);
    tell(session, "displays", "phone:status", { playerId: memberId, connected: false });
  }
  if (session.adult && session.adult.playerId === memberId) session.adult.awaySinceMs = nowMs;
  session.displays = session.displays.filter(({ id }) => id !== memberId);
  if (session.displays.length === 0) session.displaysGoneAtMs ??= nowMs;
  withdrawApplicant(session, memberId);
  settle(session, nowMs);
}
