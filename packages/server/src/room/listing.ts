import { needsInvite, seatsCrowd } from "@romp/shared/session/roster";
import type { Session } from "@romp/shared/session/session";
import type { Room } from "colyseus";
import type { Services } from "./services.ts";

/** Keeps what the monitor lists, and what any process may know of a party, up to date. */
export function updateListing(room: Room, session: Session, code: string, { metrics, log }: Services): void {
  const { game, phase, seats, id: sessionId } = session;
  const metadata = {
    code,
    game: game.id,
    phase,
    players: seats.length,
    needsInvite: needsInvite(session),
    seatsCrowd: seatsCrowd(session),
    door: session.room?.door,
  };
  if (JSON.stringify(metadata) === JSON.stringify(room.metadata)) return;
  metrics.players.inc(metadata.players - (room.metadata?.players ?? 0));
  room
    .setMetadata(metadata)
    .catch((err: unknown) => log.warn({ err, sessionId }, "The room's listing was not updated"));
}
