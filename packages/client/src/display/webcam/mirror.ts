import { type Child, el, fill } from "../../ui/dom.ts";
import { drawing, icon } from "../../ui/icon.ts";
import { webcamWords } from "../../words/webcam.ts";
import { heroBadge } from "../hero-badge.ts";
import type { Mark } from "./marks.ts";
import "./mirror.css";

const HANDS_UP =
  "M12 6a2.3 2.3 0 100 4.6A2.3 2.3 0 0012 6M5 2.5c0 7 2.5 10.5 7 10.5s7-3.5 7-10.5M12 13v4.5L9 22M12 17.5L15 22";
const RING_STEPS = 40;

export const handsUpIcon = (): SVGElement => drawing("ui-icon hands-up", 24, HANDS_UP);

function partsOf({ heroId, sign, isPicking }: Mark): Child[] {
  if (!heroId) return [el("span", { className: "webcam-disc" }, handsUpIcon())];
  const symbol = sign === "done" ? icon("check") : sign === "hands_up" ? handsUpIcon() : sign && "?";
  return [
    heroBadge(heroId),
    symbol && el("span", { className: "webcam-sign" }, symbol),
    isPicking && el("span", { className: "webcam-arrows" }, icon("left"), icon("right")),
  ];
}

/** The room as in a mirror, with a mark over each person. */
export class Mirror {
  readonly video = el("video", { muted: true, playsInline: true, ariaLabel: webcamWords.mirror() });
  readonly #glass = el("div", { className: "webcam-glass" }, this.video);
  readonly #away = el("div", { className: "webcam-away" });
  readonly element = el("div", { className: "webcam-mirror" }, this.#glass, this.#away);
  readonly #shown = new Map<object, { element: HTMLElement; looks: string }>();

  show(marks: readonly Mark[], aspect: number): void {
    this.element.style.setProperty("--aspect", aspect.toFixed(3));
    this.clear(marks);
    for (const mark of marks) this.#place(mark);
  }

  clear(except: readonly Mark[] = []): void {
    for (const [owner, { element }] of this.#shown) {
      if (except.some((mark) => mark.owner === owner)) continue;
      element.remove();
      this.#shown.delete(owner);
    }
  }

  #place(mark: Mark): void {
    const { owner, at, heroId, sign, isPicking, progress } = mark;
    const shown = this.#shown.get(owner) ?? { element: el("div", { className: "webcam-mark" }), looks: "" };
    this.#shown.set(owner, shown);
    const { element } = shown;
    const looks = [heroId, sign, isPicking].join();
    if (looks !== shown.looks) {
      shown.looks = looks;
      Object.assign(element.dataset, { hero: heroId ?? "", sign: sign ?? "" });
      fill(element, ...partsOf(mark));
    }
    const parent = at ? this.#glass : this.#away;
    if (element.parentElement !== parent) parent.append(element);
    // Rounded, so that someone who keeps still costs no repainting.
    element.style.setProperty("--progress", String(Math.round(progress * RING_STEPS) / RING_STEPS));
    element.style.setProperty("--x", (at?.x ?? 0).toFixed(2));
    element.style.setProperty("--y", (at?.y ?? 0).toFixed(2));
  }
}
