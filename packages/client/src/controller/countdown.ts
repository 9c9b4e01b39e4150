import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import "./countdown.css";

const COUNTED_FROM = 3;

/** Three, two, one, over the controls and without blocking them. The prompt says the same to a screen reader. */
export function countdown(link: PhoneLink, onCounting: (on: boolean) => void, signal: AbortSignal): HTMLElement {
  const layer = el("div", { className: "countdown", ariaHidden: "true" });
  watchLobby(
    link,
    signal,
    ({ phase, paused, secondsLeft }) => {
      const counting = (phase === "countdown" || paused) && secondsLeft !== null && secondsLeft <= COUNTED_FROM;
      return counting ? secondsLeft : 0;
    },
    (seconds) => {
      fill(layer, seconds > 0 && el("strong", {}, String(seconds)));
      onCounting(seconds > 0);
      if (seconds > 0) buzz("press");
    },
  );
  return layer;
}
