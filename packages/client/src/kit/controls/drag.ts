/** Where a finger is, in CSS pixels from the middle of the area that it landed on. */
export interface Finger {
  x: number;
  y: number;
}

export interface Drag {
  move(finger: Finger): void;
  end?(): void;
}

/** Follows each finger that lands on `area` until it lifts, wherever it slides. Returns a way to lift them all. */
export function watchDrags(area: HTMLElement, begin: (finger: Finger) => Drag): () => void {
  const drags = new Map<number, Drag>();
  const fingerOf = ({ clientX, clientY }: PointerEvent): Finger => {
    const { left, top, width, height } = area.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };
  const lift = (pointerId: number): void => {
    drags.get(pointerId)?.end?.();
    drags.delete(pointerId);
  };

  area.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const drag = begin(fingerOf(event));
    drags.set(event.pointerId, drag);
    drag.move(fingerOf(event));
    if (event.pointerType === "mouse") area.setPointerCapture(event.pointerId);
  };
  area.onpointermove = (event) => {
    // A touch stays with the element that it landed on, even once that is hidden.
    if (area.hidden) lift(event.pointerId);
    else drags.get(event.pointerId)?.move(fingerOf(event));
  };
  area.onpointerup = area.onpointercancel = ({ pointerId }) => lift(pointerId);
  // iOS shows its magnifier on a long press whatever the CSS says.
  area.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
  area.oncontextmenu = (event) => event.preventDefault();
  return () => {
    for (const pointerId of drags.keys()) lift(pointerId);
  };
}
