import "./tap-guard.css";

/** The longest that a system allows between the two halves of a double tap or click. */
export const SETTLE_MS = 500;
/** The same as in tap-guard.css. */
const CONTROLS = "button, .ui-toggle, .ui-choice";

const lastMoves = new WeakMap<HTMLElement, { place: string; atMs: number }>();

/** Where layout puts it, or "" while it is hidden. Scrolling and the dip of a pressed button do not change this. */
function placeOf(control: HTMLElement): string {
  if (control.offsetWidth === 0) return "";
  let [x, y] = [0, 0];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  // A dialog that shrinks while scrolled to its end slides everything down.
  return `${x} ${y} ${control.closest("dialog")?.scrollHeight}`;
}

function hasSettled(control: HTMLElement, nowMs: number): boolean {
  const place = placeOf(control);
  const last = lastMoves.get(control);
  if (last?.place === place) return place !== "" && nowMs - last.atMs >= SETTLE_MS;
  lastMoves.set(control, { place, atMs: nowMs });
  return false;
}

/**
 * A control in `area` that has just appeared or moved takes no tap, since that was aimed at whatever was there before.
 * Only pointers are kept off: keys and screen readers name their target. Not for a game's controls.
 */
export function guardTaps<Area extends HTMLElement>(area: Area): Area {
  let frame = 0;
  const watch = (): void => {
    cancelAnimationFrame(frame);
    const controls = [...area.querySelectorAll<HTMLElement>(CONTROLS)];
    const settled = controls.map((control) => hasSettled(control, performance.now()));
    for (const [index, control] of controls.entries()) control.toggleAttribute("data-settled", settled[index]);
    // No event tells of a move, so it looks on every frame, but only while there is something to see.
    if (area.offsetHeight > 0) frame = requestAnimationFrame(watch);
  };
  new ResizeObserver(watch).observe(area);
  area.classList.add("tap-guard");
  return area;
}
