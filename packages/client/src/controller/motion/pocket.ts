import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { words } from "../../words/motion.ts";

/** In percent. A thumb slides in small steps from the start, and cloth lands anywhere. */
const LONGEST_STEP = 35;
const PRESSES = ["pointerdown", "mousedown", "touchstart", "click", "contextmenu"];

export interface Pocket {
  /** Says what cannot be done in there. */
  warn(text: string): void;
}

/** Covers the page with a lock that only one slide, end to end, on a phone that `isSteady` will open. */
export function lockForPocket(isSteady: () => boolean, onUnlock: () => void, pageSignal: AbortSignal): Pocket {
  const locked = new AbortController();
  const { signal } = locked;
  const slider = el("input", { type: "range", min: "0", max: "100", step: "5", value: "0" });
  const warning = el("p", { className: "pocket-lacks" });
  const lock = el(
    "dialog",
    { className: "pocket", ariaLabel: words.pocketTitle(), onclose: () => lock.open || locked.abort() },
    icon("lock"),
    el("h2", {}, words.pocketTitle()),
    el("p", {}, words.pocketAdvice()),
    warning,
    el("label", {}, slider, words.slide()),
  );

  let reached = 0;
  const slideBack = (): void => {
    reached = slider.valueAsNumber = 0;
  };
  slider.oninput = () => {
    if (slider.valueAsNumber - reached > LONGEST_STEP || !isSteady()) return slideBack();
    reached = slider.valueAsNumber;
    if (reached === 100) locked.abort();
  };
  for (const type of ["pointerup", "pointercancel", "touchend"]) slider.addEventListener(type, slideBack);

  const swallow = (event: Event): void => {
    if (event.target === slider) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
    // A notice that opened later is on top, with buttons of its own.
    if (event.target instanceof Node && !lock.contains(event.target)) {
      lock.close();
      lock.showModal();
    }
  };
  for (const type of PRESSES) addEventListener(type, swallow, { capture: true, passive: false, signal });

  pageSignal.addEventListener("abort", () => locked.abort(), { signal });
  signal.addEventListener("abort", () => {
    lock.remove();
    onUnlock();
  });
  document.body.append(lock);
  lock.showModal();
  return { warn: (text) => warning.replaceChildren(text) };
}
