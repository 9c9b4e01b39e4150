import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { isolated, namesOf } from "../../ui/wording.ts";
import { displayWords } from "../../words/display.ts";
import "./status-strip.css";

/** Says during a game and its results what the name plates say in the lobby. */
export function statusStrip(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const strip = el("div", { className: "status-chips", role: "status" });
  watchLobby(
    link,
    signal,
    (lobby) => (lobby.phase === "playing" || lobby.phase === "results" ? statusChips(lobby) : []),
    (chips) => fill(strip, ...chips.map(({ kind, text }) => el("span", { className: `chip one-line ${kind}` }, text))),
  );
  return strip;
}

export interface StatusChip {
  kind: "away" | "idle" | "host";
  text: string;
}

/**
 * Who is away, who is about to time out, and who holds the controls, which during a game is news only of a stand-in.
 * At most three chips, however many play.
 */
export function statusChips({ phase, slots, hostId, ownerId, ownerOnline }: Lobby): StatusChip[] {
  const seated = slots.filter(({ playerId }) => playerId !== null);
  const away = seated.filter(({ connected }) => !connected);
  const idle = seated.filter(({ connected, idle }) => connected && idle);
  const [host, owner] = [hostId, ownerId].map((id): Slot | undefined => seated.find((slot) => slot.playerId === id));
  const chips: StatusChip[] = [];
  if (away.length > 0)
    chips.push({ kind: "away", text: displayWords.away({ names: namesOf(away), count: away.length }) });
  if (idle.length > 0) chips.push({ kind: "idle", text: displayWords.idle({ names: namesOf(idle) }) });
  const isStandIn = owner && !ownerOnline;
  if (host && (isStandIn || phase !== "playing")) {
    const names = { host: isolated(host.name), owner: isolated(owner?.name ?? "") };
    chips.push({ kind: "host", text: isStandIn ? displayWords.standIn(names) : displayWords.host(names) });
  }
  return chips;
}
