import type { InputState } from "@romp/shared/input/input-state";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { seatOf } from "@romp/shared/session/roster";
import type { Party } from "../party/party.ts";

export interface PartyReport extends Pick<Lobby, "game" | "phase" | "paused" | "ownerId" | "hostId" | "admission"> {
  code: string;
  sessionId: string;
  connections: number;
  displays: number;
  seats: (Slot & { input: InputState })[];
}

/** A party as /debug shows it. It is built from the public lobby, so it can hold no token. */
export function reportOn({ code, lobby, session, audience }: Party): PartyReport {
  const { game, phase, paused, ownerId, hostId, admission } = lobby;
  const seats = lobby.slots.flatMap((slot) => {
    const seat = seatOf(session, slot.playerId);
    return seat ? { ...slot, input: seat.input.state } : [];
  });
  const counts = { connections: audience.size, displays: session.displays.length };
  return { code, sessionId: session.id, game, phase, paused, ownerId, hostId, admission, ...counts, seats };
}
