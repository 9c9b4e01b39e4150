/** A player who is far away has a display of their own. It comes in on their seat's token, and goes with their seat. */
import { CLOSE } from "../protocol/codes.ts";
import { connectDisplay } from "./entry.ts";
import { deadTokenRefusal } from "./former-seats.ts";
import { ownSeat } from "./identity.ts";
import { isPresentPerson, seatOf } from "./roster.ts";
import type { Session } from "./session.ts";

/** The most delay that is allowed for. The server times it, so answering slowly on purpose gains no more than this. */
export const MOST_DELAY_MS = 300;

/** The seat has passed admission for both. A seat has one screen, so a second replaces the first. */
export function connectOwnScreen(session: Session, seatToken: string, nowMs: number): string {
  const seatId = ownSeat(session, { role: "phone", token: seatToken }, nowMs)?.playerId;
  if (!seatId || !seatOf(session, seatId)) throw deadTokenRefusal(session, seatToken);
  const id = `screen:${seatId}`;
  connectDisplay(session, { id, isCreator: false, seatId }, nowMs);
  return id;
}

/** A friend's screen is no use to the room, so with only such screens left the party waits unless all have one. */
function canAllSee({ displays, seats }: Session): boolean {
  if (displays.some(({ seatId }) => !seatId)) return true;
  const hasScreen = (playerId: string): boolean => displays.some(({ seatId }) => seatId === playerId);
  return displays.length > 0 && seats.filter(isPresentPerson).every(({ playerId }) => hasScreen(playerId));
}

export function tendOwnScreens(session: Session, nowMs: number): void {
  if (!session.displays.some(({ seatId }) => seatId)) return;
  for (const { id, seatId } of session.displays) {
    if (!seatId || seatOf(session, seatId)) continue;
    session.displays = session.displays.filter((display) => display.id !== id);
    session.outbox.push({ kind: "close", id, code: CLOSE.removed, reason: "Its seat has gone" });
  }
  session.displaysGoneAtMs = canAllSee(session) ? null : (session.displaysGoneAtMs ?? nowMs);
}
