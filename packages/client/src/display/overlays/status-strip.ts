import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { statusChips } from "./status-chips.ts";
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
