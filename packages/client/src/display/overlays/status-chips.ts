import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { isolated, namesOf } from "../wording.ts";

export interface StatusChip {
  kind: "away" | "idle" | "host";
  text: string;
}

/** Who is away, who is about to time out, and who holds the controls. At most three chips, however many play. */
export function statusChips({ slots, hostId, ownerId, ownerOnline }: Lobby): StatusChip[] {
  const seated = slots.filter(({ playerId }) => playerId !== null);
  const away = seated.filter(({ connected }) => !connected);
  const idle = seated.filter(({ connected, idle }) => connected && idle);
  const [host, owner] = [hostId, ownerId].map((id): Slot | undefined => seated.find((slot) => slot.playerId === id));
  const chips: StatusChip[] = [];
  if (away.length > 0) chips.push({ kind: "away", text: `${namesOf(away)} ${away.length > 1 ? "are" : "is"} away` });
  if (idle.length > 0) chips.push({ kind: "idle", text: `${namesOf(idle)}: still there?` });
  if (host) {
    const standingIn = owner && !ownerOnline ? `, for ${isolated(owner.name)}` : "";
    chips.push({ kind: "host", text: `Host: ${isolated(host.name)}${standingIn}` });
  }
  return chips;
}
