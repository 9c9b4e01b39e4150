/** Seats come and go here, and nowhere else. */

import { newSeatInput } from "../input/fold.ts";
import { CLOSE, type CloseCode } from "../protocol/codes.ts";
import type { ServerMessage } from "../protocol/server-messages.ts";
import { takeBack } from "./group/hand-over.ts";
import { idleClockMs } from "./idle.ts";
import { freeName } from "./names.ts";
import { tell } from "./notices.ts";
import { leaveGame } from "./play.ts";
import { regularsWith } from "./room/regulars.ts";
import { hostOf, isConnected, isPerson } from "./roster.ts";
import type { Seat, Session } from "./session.ts";

export interface Departure {
  code: CloseCode;
  reason: string;
  farewell?: ServerMessage;
}

export const LEFT: Departure = { code: CLOSE.left, reason: "Left the party" };
export const SEAT_EXPIRED: Departure = { code: CLOSE.idle, reason: "Away for too long" };

type SeatDetails = Pick<Seat, "playerId" | "name"> & Partial<Seat>;

export function newSeat(session: Session, details: SeatDetails, nowMs: number): Seat {
  return {
    token: session.mint.token(),
    heroId: null,
    shade: 0,
    ready: false,
    playing: false,
    settingUp: false,
    assists: [],
    hint: null,
    score: 0,
    bot: null,
    fillsIn: false,
    playsWith: "touch",
    team: null,
    turn: null,
    device: "phone",
    deviceNumber: null,
    mayUseThumbs: false,
    accountId: null,
    deviceKey: null,
    handover: null,
    otherDeviceKey: null,
    awaySinceMs: null,
    activeAtMs: idleClockMs(session, nowMs),
    warned: false,
    delayMs: 0,
    input: newSeatInput(),
    commands: [],
    ...details,
  };
}

export function addSeat(session: Session, details: SeatDetails, nowMs: number): Seat {
  const seat = newSeat(session, details, nowMs);
  seat.name = freeName(session, details.name, details.playerId);
  session.seats.push(seat);
  if (isPerson(seat)) session.ownerId ??= seat.playerId;
  session.changed = true;
  return seat;
}

export function removeSeat(session: Session, seat: Seat, departure: Departure, nowMs: number): void {
  const { playerId } = seat;
  leaveGame(session, seat, nowMs);
  session.seats = session.seats.filter((other) => other !== seat);
  session.changed = true;
  if (!isPerson(seat)) return;
  takeBack(session, seat);
  if (session.room) session.regulars = regularsWith(session, [seat]);
  if (session.ownerId === playerId) session.ownerId = session.seats.find(isPerson)?.playerId ?? null;
  if (isConnected(seat)) {
    session.outbox.push({ kind: "close", id: playerId, ...departure });
    tell(session, "displays", "phone:status", { playerId, connected: false });
  }
  session.outbox.push({ kind: "log", level: "info", text: `Seat freed: ${departure.reason}`, playerId });
  if (session.world && seat.playing) session.outbox.push({ kind: "save" });
  // A run by the clock goes on for whoever is following its heroes.
  // A group is more than its devices.
  if (session.isAdultInCharge || session.people.length > 0) return;
  if (!session.seats.some(isPerson) && session.dozers.length === 0 && !session.cup?.clock) session.ended = true;
}

/** Those that fill in go before those that the host asked for, and of each the newest first. */
function botsInOrderOfGoing({ seats }: Session): Seat[] {
  return [
    ...seats.filter((seat) => !isPerson(seat) && !seat.fillsIn),
    ...seats.filter((seat) => seat.fillsIn),
  ].reverse();
}

/** The seat that gives way to a newcomer: a bot's, or outside a game that of whoever has been away longest. */
export function yieldingSeat(session: Session, nowMs: number): Seat | undefined {
  const [bot] = botsInOrderOfGoing(session);
  if (bot || session.play) return bot;
  const awayMs = (seat: Seat): number => nowMs - (seat.awaySinceMs ?? nowMs);
  // A stand-in could otherwise get the party by filling it.
  const keptId = hostOf(session) && session.ownerId;
  return session.seats
    .filter((seat) => seat.playerId !== keptId && !isConnected(seat) && awayMs(seat) >= session.rules.lobbyHoldMs)
    .sort((one, other) => awayMs(other) - awayMs(one))[0];
}

/** Bots give way until at most `seats` are taken. */
export function shedBots(session: Session, seats: number, nowMs: number): void {
  for (const bot of botsInOrderOfGoing(session)) {
    if (session.seats.length > seats) removeSeat(session, bot, LEFT, nowMs);
  }
}
