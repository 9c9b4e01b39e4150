import { type AudienceTally, CHEERS, type Cheer } from "@romp/shared/protocol/audience";
import type { DisplayLink } from "../../net/display-link.ts";
import { cheerPicture } from "../../ui/cheer-picture.ts";
import { el } from "../../ui/dom.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import "./audience.css";

const MOST_A_TALLY = 6;
const MOST_AT_ONCE = 30;
const RISE_MS = 2400;
/** Those of one tally set off over the time until the next. */
const SPREAD_MS = 500;

/** A few that stand for them all: one more each time the cheers double, with each kind by its share. */
export function sampleOf(cheers: AudienceTally["cheers"], chance: number): Cheer[] {
  const total = CHEERS.reduce((sum, kind) => sum + (cheers[kind] ?? 0), 0);
  const length = Math.min(MOST_A_TALLY, total, Math.ceil(Math.log2(total + 2)));
  return Array.from({ length }, (_, index) => {
    let left = ((index + chance) / length) * total;
    return CHEERS.find((kind) => {
      left -= cheers[kind] ?? 0;
      return left < 0;
    });
  }).filter((kind) => kind !== undefined);
}

/** Cheers float up the two edges of the screen, where there is only scenery. */
export function risingCheers(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const layer = el("div", { ariaHidden: "true" });
  let risen = 0;
  const rise = ({ cheers }: AudienceTally): void => {
    if (prefersReducedMotion()) return;
    for (const kind of sampleOf(cheers, Math.random()).slice(0, MOST_AT_ONCE - layer.childElementCount)) {
      const style = { [++risen % 2 ? "left" : "right"]: `${Math.random() * 1.8}vw` };
      const cheer = layer.appendChild(el("span", { className: "rising-cheer", style }, cheerPicture(kind)));
      const path = { transform: ["none", `translateY(${-45 - Math.random() * 30}vh)`], opacity: [1, 1, 1, 0] };
      const timing = { duration: RISE_MS, delay: Math.random() * SPREAD_MS, easing: "ease-out" };
      cheer.animate(path, timing).onfinish = () => cheer.remove();
    }
  };
  link.on("audience:tally", rise, signal);
  return layer;
}
