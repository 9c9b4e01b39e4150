/** A party's tie to a saved room. The server stores the room and checks its bookmark. */
import { CLOSE, Refusal } from "../../protocol/codes.ts";
import { greetDisplays } from "../admission.ts";
import type { Session } from "../session.ts";

/** Whoever saves a room holds its bookmark, so a party that has one can never be saved again: that would copy it. */
export function askToSaveRoom(session: Session, memberId: string, name: string): void {
  if (session.room) throw Refusal.of("WRONG_PHASE", "alreadyInRoom");
  session.outbox.push({ kind: "saveRoom", id: memberId, name });
}

/** The displays are greeted again when their QR code is out of date. */
export function setRoom(session: Session, room: Session["room"]): void {
  if (room?.door !== session.room?.door) greetDisplays(session);
  if (room?.name !== session.room?.name) session.changed = true;
  session.room = room;
  if (!room) session.regulars = [];
}

/** A display that came by a bookmark that has been replaced has to show the new one. */
export function signScreenOut(session: Session): void {
  session.displayToken = session.mint.token();
  session.changed = true;
  for (const { id, isCreator } of session.displays) {
    if (isCreator) session.outbox.push({ kind: "close", id, code: CLOSE.tryAgain, reason: "Bookmark replaced" });
  }
}
