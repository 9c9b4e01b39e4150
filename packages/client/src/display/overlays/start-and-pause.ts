import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { displayWords } from "../../words/display.ts";
import { isOff } from "../sounds-of-change.ts";
import "./start-and-pause.css";

const GO_SHOWN_MS = 700;

/** "GO!" at the start of a match, and the countdown out of a pause. */
export function startAndPause(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const pause = el("div", { className: "layer curtain pause", role: "timer", hidden: true });
  const go = el("b", { className: "layer go count shout", hidden: true }, displayWords.go());

  watchLobby(
    link,
    signal,
    ({ paused, secondsLeft }) => paused && { secondsLeft },
    (paused) => {
      pause.hidden = !paused;
      const seconds = paused ? paused.secondsLeft : null;
      fill(
        pause,
        el("h2", { className: "shout" }, seconds === null ? displayWords.paused() : displayWords.resuming()),
        seconds !== null && el("b", { className: "count shout" }, String(seconds)),
      );
    },
  );

  let before = link.lobby;
  link.on("lobby_update", ({ lobby }) => {
    // A timer, not an animation: in a hidden tab an animation would wait, and play on return.
    if (before && isOff(before, lobby)) {
      go.hidden = false;
      setTimeout(() => go.toggleAttribute("hidden", true), GO_SHOWN_MS);
    }
    before = lobby;
  });
  return el("div", {}, pause, go);
}
