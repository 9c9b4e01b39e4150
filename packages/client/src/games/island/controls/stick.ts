import type { Point } from "@romp/shared/games/island/grid";
import { el } from "../../../kit/index.ts";
import { words } from "../words.ts";

/** How far the knob travels, in CSS pixels. */
const THROW_PX = 46;

interface Stick {
  element: HTMLElement;
  release(): void;
}

/** A stick that appears under whichever thumb lands on it, and trails a thumb that slides past its rim. */
export function thumbStick(onTilt: (tilt: Point) => void): Stick {
  const knob = el("i");
  const base = el("div", { className: "island-stick" }, knob, el("span", {}, words.dragToWalk()));
  const element = el("div", { className: "island-stick-area" }, base);
  let thumb: (Point & { pointerId: number }) | null = null;

  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== thumb?.pointerId) return;
    const reachPx = Math.max(THROW_PX, Math.hypot(clientX - thumb.x, clientY - thumb.y));
    const tilt = { x: (clientX - thumb.x) / reachPx, y: (clientY - thumb.y) / reachPx };
    thumb = { pointerId, x: clientX - tilt.x * THROW_PX, y: clientY - tilt.y * THROW_PX };
    const { left, top } = element.getBoundingClientRect();
    base.style.left = `${thumb.x - left}px`;
    base.style.top = `${thumb.y - top}px`;
    knob.style.transform = `translate(${tilt.x * THROW_PX}px, ${tilt.y * THROW_PX}px)`;
    onTilt(tilt);
  };
  const release = (): void => {
    if (!thumb) return;
    thumb = null;
    base.style.left = base.style.top = knob.style.transform = "";
    onTilt({ x: 0, y: 0 });
  };

  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    thumb = { pointerId: event.pointerId, x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
    base.classList.add("used");
    follow(event);
  };
  element.onpointermove = follow;
  element.onpointerup = element.onpointercancel = ({ pointerId }) => pointerId === thumb?.pointerId && release();
  // iOS shows its magnifier on a long press whatever the CSS says.
  element.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
  element.oncontextmenu = (event) => event.preventDefault();
  return { element, release };
}
