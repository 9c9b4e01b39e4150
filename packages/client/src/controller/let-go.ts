import { letGoOfKeys } from "../kit/controls/touch-key.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { toast } from "../ui/toast.ts";
import { phoneWords } from "../words/phone.ts";
import type { ControlsArea } from "./controls-area.ts";

const UNTOUCHED_MS = 60_000;

/**
 * Releases every control whenever the player can no longer be holding it: the app is switched, the link lost, or the
 * phone put down in the lobby, where a Run toggle would keep it from ever going idle. They are told on their return.
 */
export function letGoWhenAbsent(link: PhoneLink, controls: ControlsArea, signal: AbortSignal): void {
  let wasStopped = false;
  const letGo = (): void => {
    wasStopped ||= controls.isRunningByTouch;
    controls.letGo();
  };
  const tell = (): void => {
    if (!wasStopped || document.hidden || link.status.state !== "online") return;
    wasStopped = false;
    toast(phoneWords.runStopped());
  };
  const letGoAndTell = (): void => {
    letGo();
    tell();
  };
  addEventListener("blur", letGo, { signal });
  addEventListener("focus", tell, { signal });
  document.addEventListener("visibilitychange", letGoAndTell, { signal });
  link.on("status", letGoAndTell, signal);
  // Turning moves the keys from under the fingers. The player is still there, so the Run toggle stays on.
  addEventListener("orientationchange", () => letGoOfKeys(controls.element), { signal });

  let timer: ReturnType<typeof setTimeout> | undefined;
  const touched = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => link.slot?.playing || letGoAndTell(), UNTOUCHED_MS);
  };
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, touched, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
