import { el } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icon.ts";
import "./touch-key.css";

/** A screen reader's click has no length, so it stands for a hold this long. */
const CLICK_HOLD_MS = 400;

interface KeyOptions {
  /** The accessible name. */
  name: string;
  icon: IconName;
  /** The visible text, when that is not the name. */
  caption?: string;
  onDown(): void;
  /** Called once the last finger has left. */
  onUp?(): void;
}

/**
 * A game button. It acts as the finger lands, since a click comes late and never comes for a second finger.
 * Space, Enter and assistive clicks work too.
 */
export function touchKey({ name, icon: picture, caption = name, onDown, onUp }: KeyOptions): HTMLButtonElement {
  const key = el(
    "button",
    { type: "button", className: "touch-key", ariaLabel: name, dataset: { key: picture } },
    icon(picture),
    caption && el("span", {}, caption),
  );
  const holders = new Set<number | string>();

  const down = (holder: number | string): void => {
    holders.add(holder);
    key.classList.add("down");
    onDown();
  };
  const up = (holder: number | string): void => {
    if (!holders.delete(holder) || holders.size > 0) return;
    key.classList.remove("down");
    onUp?.();
  };
  const isPressKey = (event: KeyboardEvent): boolean => event.key === " " || event.key === "Enter";

  key.onpointerdown = (event) => {
    if (event.button !== 0) return;
    down(event.pointerId);
    // A touch is captured already. A mouse must be, or letting go elsewhere would leave the key held.
    if (event.pointerType === "mouse") key.setPointerCapture(event.pointerId);
  };
  key.onpointerup = key.onpointercancel = ({ pointerId }) => up(pointerId);
  key.onkeydown = (event) => {
    if (!isPressKey(event)) return;
    event.preventDefault();
    if (!event.repeat) down("keyboard");
  };
  key.onkeyup = (event) => {
    if (!isPressKey(event)) return;
    event.preventDefault();
    up("keyboard");
  };
  key.onblur = () => up("keyboard");
  key.onclick = ({ detail }) => {
    if (detail > 0) return;
    down("click");
    setTimeout(() => up("click"), CLICK_HOLD_MS);
  };
  // iOS zooms and shows its magnifier on quick or long presses whatever the CSS says.
  key.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
  key.oncontextmenu = (event) => event.preventDefault();
  // The system can take a touch away without saying so, and the next press must start clean.
  key.addEventListener("letgo", () => {
    for (const holder of holders) up(holder);
  });
  return key;
}

/** Lifts every finger from `root` and the keys under it. */
export function letGoOfKeys(root: Element): void {
  for (const key of [root, ...root.querySelectorAll(".touch-key.down")]) key.dispatchEvent(new Event("letgo"));
}
