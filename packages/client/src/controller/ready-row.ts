import { gameClient } from "../games/offer.ts";
import type { Controls } from "../input/camera/handoff.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { type IconName, icon } from "../ui/icon.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button } from "../ui/widgets.ts";
import { phoneWords } from "../words/phone.ts";
import "./ready-row.css";

export function readyRow(link: PhoneLink, use: (controls: Controls) => void, signal: AbortSignal): HTMLElement {
  const onReady = (): void => {
    link.send("set_ready", { ready: !link.slot?.ready });
    buzz("press");
  };
  const ready = button(null, onReady, "main");
  ready.classList.add("ready");
  const way = (controls: Controls, picture: IconName, label: string): HTMLElement => {
    const key = button(label, () => use(controls));
    key.prepend(icon(picture));
    key.classList.add("way", `way-${controls}`);
    return key;
  };
  const camera = way("camera", "camera", phoneWords.useCamera());
  const motion = way("motion", "phone", phoneWords.useMotion());
  const touch = way("touch", "touch", phoneWords.useTouch());

  watchLobby(
    link,
    signal,
    ({ game, cup }) => ({
      game,
      isFinale: cup?.stage === "finale",
      hasHero: Boolean(link.slot?.heroId),
      isReady: link.slot?.ready === true,
    }),
    ({ game, isFinale, hasHero, isReady }) => {
      fill(ready, icon("check"), isFinale ? phoneWords.again() : phoneWords.ready());
      ready.disabled = !hasHero;
      ready.ariaPressed = String(isReady);
      camera.hidden = gameClient(game)?.needsWorld === true;
      // Picking a hero is enough to think about.
      motion.hidden = camera.hidden || !hasHero;
    },
  );
  return el("div", { className: "ready-row" }, camera, motion, touch, ready);
}
