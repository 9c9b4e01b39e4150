import type { Box } from "../../kit/stage/frame.ts";
import { frontmost } from "../../ui/dom.ts";
import { type Direction, nearest, neighbour } from "./neighbours.ts";
import "./focus-ring.css";

const boxOf = (control: HTMLElement): Box => control.getBoundingClientRect();
const nameOf = (control: HTMLElement): string | null => control.getAttribute("aria-label") ?? control.textContent;

/** Links are left out: they are for phones, and would take the TV away from its party. */
function controls(): HTMLElement[] {
  const all = frontmost().querySelectorAll<HTMLElement>("button:enabled, input:enabled");
  return [...all].filter((control) => control.offsetWidth > 0);
}

/** The page's own focus, moved by direction and drawn large. It outlasts a control that is drawn again. */
export class FocusRing {
  #last: { control: HTMLElement; box: Box } | null = null;
  readonly #changes = new MutationObserver(() => this.#mend());

  get isShown(): boolean {
    return this.#last !== null;
  }

  get control(): HTMLElement | undefined {
    return controls().find((control) => control === document.activeElement);
  }

  /** Shows the ring where the focus is, or else on the control that `first` selects, or else at one end of the page. */
  show(first?: string): void {
    const all = controls();
    const atEnd = frontmost() === document.body ? all.at(-1) : all[0];
    this.#put(this.control ?? all.find((control) => first && control.matches(first)) ?? atEnd);
  }

  move(direction: Direction): void {
    const from = this.control;
    if (from) this.#put(neighbour(boxOf(from), direction, controls(), boxOf) ?? from);
    else this.show();
  }

  /** Outside a dialog the focus goes too, or it would take Enter and Space from the keyboard's player. */
  hide(): void {
    if (!this.#last) return;
    this.#last = null;
    this.#changes.disconnect();
    document.body.classList.remove("by-remote");
    if (frontmost() === document.body) this.control?.blur();
  }

  #put(control: HTMLElement | undefined): void {
    if (!control) return this.hide();
    control.focus({ preventScroll: true });
    if (control.closest("dialog")) control.scrollIntoView({ block: "nearest" });
    this.#last = { control, box: boxOf(control) };
    document.body.classList.add("by-remote");
    this.#changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["open", "hidden", "disabled"],
    });
  }

  #mend(): void {
    if (!this.#last) return;
    const { control, box } = this.#last;
    const all = controls();
    if (all.includes(control)) return;
    const twin = nearest(
      box,
      all.filter((other) => nameOf(other) === nameOf(control)),
      boxOf,
    );
    if (frontmost() === document.body) this.#put(twin);
    else this.#put(this.control ?? twin ?? nearest(box, all, boxOf));
  }
}
