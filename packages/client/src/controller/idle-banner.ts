import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill, frontmost } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { phoneWords } from "../words/phone.ts";
import "./idle-banner.css";

const REDRAW_MS = 250;

/** Counts down to removal. Taps pass through it, and any of them dismisses it. */
export function mountIdleBanner(link: PhoneLink, signal: AbortSignal): void {
  const banner = el("p", { className: "idle-banner", role: "alert" });
  let timer: ReturnType<typeof setInterval> | undefined;

  const hide = (): void => {
    clearInterval(timer);
    banner.remove();
  };

  const show = ({ secondsRemaining }: { secondsRemaining: number }): void => {
    hide();
    const endMs = performance.now() + secondsRemaining * 1000;
    const seconds = el("strong", { role: "timer", ariaLive: "off" });
    const draw = (): void => {
      if (banner.parentElement !== frontmost()) frontmost().append(banner);
      fill(seconds, phoneWords.seconds({ seconds: Math.max(0, Math.ceil((endMs - performance.now()) / 1000)) }));
    };
    timer = setInterval(draw, REDRAW_MS);
    draw();
    fill(banner, el("span", {}, phoneWords.stillThere(), " "), seconds);
    buzz("attention");
  };

  const dismiss = (): void => {
    if (!banner.isConnected) return;
    link.send("still_here");
    hide();
  };

  link.on("idle_warning", show, signal);
  link.on("status", ({ state }) => state === "online" || hide(), signal);
  watchLobby(
    link,
    signal,
    () => link.slot?.idle,
    (idle) => idle === false && hide(),
  );
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, dismiss, { signal, capture: true });
  signal.addEventListener("abort", hide);
}
