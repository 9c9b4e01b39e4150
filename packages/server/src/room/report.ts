import type { InputState } from "@romp/shared/input/input-state";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { describeLobby } from "@romp/shared/session/describe";
import { seatOf } from "@romp/shared/session/roster";
import type { Session } from "@romp/shared/session/session";

export interface PartyReport extends Pick<Lobby, "game" | "phase" | "paused" | "ownerId" | "hostId" | "admission"> {
  code: string;
  sessionId: string;
  connections: number;
  displays: number;
  seats: (Slot & { input: InputState })[];
}

/** A party as /debug shows it. It is built from the public lobby, so it can hold no token. */
export function reportOn(session: Session, code: string, connections: number): PartyReport {
  const { game, phase, paused, ownerId, hostId, admission, slots } = describeLobby(session);
  const seats = slots.flatMap((slot) => {
    const seat = seatOf(session, slot.playerId);
    return seat ? { ...slot, input: seat.input.state } : [];
  });
  const counts = { connections, displays: session.displays.length };
  return { code, sessionId: session.id, game, phase, paused, ownerId, hostId, admission, ...counts, seats };
}
