import { lookOf } from "@romp/shared/looks";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { hintWords } from "../../words/hint.ts";
import { heroBadge, heroColor } from "../hero-badge.ts";
import "./camera-hints.css";

/** More would cover the game. The rest move up as these are put right, and each phone shows its own. */
const HINTS_SHOWN = 3;

/** Repeats each camera's advice in large letters, since its player is looking here and not at the phone. */
export function cameraHints(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const banners = el("div", { className: "camera-hints", ariaLive: "polite" });
  watchLobby(
    link,
    signal,
    ({ slots, phase }) =>
      slots
        .filter(({ playing }) => playing || phase !== "playing")
        .flatMap((slot) => (slot.hint ? { name: slot.name, look: lookOf(slot), hint: slot.hint } : []))
        .slice(0, HINTS_SHOWN),
    (hints) => {
      banners.classList.toggle("full", hints.length === HINTS_SHOWN);
      fill(
        banners,
        ...hints.map(({ name, look, hint }) =>
          el(
            "div",
            { style: { "--hero": heroColor(look) } },
            look && heroBadge(look),
            el("p", {}, el("bdi", { className: "one-line" }, name), hintWords[hint]()),
          ),
        ),
      );
    },
  );
  return banners;
}
