/** The one dispatcher: checks the sender's role, then hands the message to its rule. */

import type {
  AudienceMessage,
  GameMessage,
  HostMessage,
  InputMessage,
  SeatMessage,
} from "../protocol/client-messages.ts";
import { Refusal } from "../protocol/codes.ts";
import { controlFan } from "./audience/controls.ts";
import { leaveAudience } from "./audience/membership.ts";
import { isInputIgnored } from "./cup/clock/bodies.ts";
import { controlSession } from "./host-controls.ts";
import { setAccount } from "./identity.ts";
import { markActive } from "./idle.ts";
import { sendScene } from "./play.ts";
import { drop } from "./presence.ts";
import { hasControls, seatOf } from "./roster.ts";
import { controlSeat } from "./seat-controls.ts";
import { applyInput } from "./seat-input.ts";
import { LEFT, removeSeat } from "./seats.ts";
import type { Seat, Session } from "./session.ts";
import { settle } from "./tick.ts";

export type SessionMessage = InputMessage | SeatMessage | HostMessage | GameMessage | AudienceMessage;

function requireSeat(session: Session, memberId: string): Seat {
  const seat = seatOf(session, memberId);
  if (!seat) throw Refusal.of("NOT_IN_SESSION", "notSeated");
  return seat;
}

/** Even a refused attempt shows that someone is there. */
export function requireControls(session: Session, memberId: string, nowMs: number): void {
  const seat = seatOf(session, memberId);
  if (seat) markActive(session, seat, nowMs);
  if (!hasControls(session, memberId)) throw Refusal.of("NOT_HOST", "notHost");
}

function queueCommand(session: Session, seat: Seat, command: GameMessage, nowMs: number): void {
  const game = [session.game, ...session.games].find(({ commands }) => commands?.[command.type]);
  if (!game?.isResting?.(command)) markActive(session, seat, nowMs);
  if (game !== session.game || !seat.playing) throw Refusal.of("WRONG_PHASE", "notPlaying");
  seat.commands.push(command);
}

export function dispatch(session: Session, memberId: string, message: SessionMessage, nowMs: number): void {
  const fan = session.audience.fans.get(memberId);
  if (fan) {
    controlFan(session, fan, message, nowMs);
    // Nothing else that they send has a consequence before the next tick.
    if (message.type === "audience:queue") settle(session, nowMs);
    return;
  }
  if (message.kind === "audience") throw Refusal.of("NOT_IN_SESSION", "notInAudience");
  if (message.kind === "host") {
    requireControls(session, memberId, nowMs);
    controlSession(session, memberId, message, nowMs);
  } else {
    const seat = requireSeat(session, memberId);
    if (message.kind === "input" && isInputIgnored(session, seat)) return;
    if (message.kind === "input") return applyInput(session, seat, message, nowMs);
    if (message.kind === "game") return queueCommand(session, seat, message, nowMs);
    // A page sends these by itself: a camera has a hint for an empty room too.
    if (message.type !== "phone:hint" && message.type !== "set_plays_with") markActive(session, seat, nowMs);
    controlSeat(session, seat, message, nowMs);
    // It changes nothing, and a whole room may be tapping it.
    if (message.type === "find_me") return;
  }
  session.changed = true;
  settle(session, nowMs);
}

/** `set_account`, once the server has checked its token. */
export function changeAccount(session: Session, memberId: string, accountId: string | null, nowMs: number): void {
  // That phone signs in only to open a world, and shows its account when it does.
  if (session.adult?.playerId === memberId) return;
  const seat = requireSeat(session, memberId);
  markActive(session, seat, nowMs);
  setAccount(session, seat, accountId, nowMs);
  sendScene(session, memberId, nowMs);
  settle(session, nowMs);
}

/** Going on purpose: a player's seat is freed at once. */
export function leave(session: Session, memberId: string, nowMs: number): void {
  const fan = session.audience.fans.get(memberId);
  if (fan) return leaveAudience(session, fan);
  const seat = seatOf(session, memberId);
  if (session.adult?.playerId === memberId) session.adult = null;
  if (seat) removeSeat(session, seat, LEFT, nowMs);
  else session.outbox.push({ kind: "close", id: memberId, ...LEFT });
  drop(session, memberId, nowMs);
}
