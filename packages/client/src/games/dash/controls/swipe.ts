export type Swipe = "left" | "right" | "up" | "down";

/** A drumming thumb rolls by 10–20 px, which must not count. */
const SWIPE_PX = 40;

export function swipeOf(dxPx: number, dyPx: number): Swipe | null {
  if (Math.hypot(dxPx, dyPx) < SWIPE_PX) return null;
  if (Math.abs(dxPx) > Math.abs(dyPx)) return dxPx < 0 ? "left" : "right";
  return dyPx < 0 ? "up" : "down";
}

/** Reports one swipe per finger, as soon as it has gone far enough rather than when it lifts. */
export function watchSwipes(surface: HTMLElement, onSwipe: (swipe: Swipe) => void): void {
  const starts = new Map<number, { x: number; y: number }>();

  surface.onpointerdown = ({ target, pointerId, clientX, clientY }) => {
    // A move's own button has acted already, and the slider is there to be dragged.
    if (target instanceof Element && target.closest("button:not(.run-pad), input")) return;
    starts.set(pointerId, { x: clientX, y: clientY });
  };
  surface.onpointermove = ({ pointerId, clientX, clientY }) => {
    const start = starts.get(pointerId);
    const swipe = start && swipeOf(clientX - start.x, clientY - start.y);
    if (!swipe) return;
    starts.delete(pointerId);
    onSwipe(swipe);
  };
  surface.onpointerup = surface.onpointercancel = surface.onpointerleave = ({ pointerId }) => starts.delete(pointerId);
}
