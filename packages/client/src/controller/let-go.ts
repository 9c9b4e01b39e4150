import type { PhoneLink } from "../net/phone-link.ts";
import type { ControlsArea } from "./controls-area.ts";

const UNTOUCHED_MS = 60_000;

/**
 * Releases every control whenever the player can no longer be holding it: the app is switched, the phone turned,
 * the link lost, or the phone put down in the lobby, where a Run toggle would keep it from ever going idle.
 */
export function letGoWhenAbsent(link: PhoneLink, controls: ControlsArea, signal: AbortSignal): void {
  const letGo = (): void => controls.letGo();
  addEventListener("blur", letGo, { signal });
  addEventListener("orientationchange", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  link.on("status", letGo, signal);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const touched = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => link.slot?.playing || letGo(), UNTOUCHED_MS);
  };
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, touched, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
