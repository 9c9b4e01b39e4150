import { COURSE_M, type Course } from "@romp/shared/games/dash/course";
import { HEROES } from "@romp/shared/kit/index";
import { el, fill, heroPortrait, measure } from "../../../kit/index.ts";
import type { Racer } from "../racer.ts";

const PORTRAIT_PX = 192;
/** A little under a marker's width. */
const MARKER_GAP_M = 16;
/** A CSS transition carries the markers between these moves, off the main thread. */
const MOVE_EVERY_MS = 500;

const share = (metres: number): number => (100 * metres) / COURSE_M;

/** The whole course along the top of the screen, with everyone on it. */
export class ProgressBar {
  readonly element: HTMLElement;
  readonly #field = el("div", { className: "race-field" });
  #markers: { racer: Racer; element: HTMLElement }[] = [];
  #dueAtMs = 0;

  constructor({ gorges }: Course) {
    const gaps = gorges.map(({ fromM, toM }) =>
      el("i", { style: { left: `${share(fromM)}%`, width: `${share(toM - fromM)}%` } }),
    );
    const course = el("div", { className: "race-course" }, ...gaps);
    this.element = el("div", { className: "race-progress", ariaHidden: "true" }, course, this.#field);
    measure(this.#field);
  }

  show(racers: readonly Racer[]): void {
    this.#markers = racers.map((racer) => {
      const portrait = heroPortrait(racer.heroId, PORTRAIT_PX / devicePixelRatio);
      portrait.removeAttribute("style");
      return { racer, element: el("span", { style: { "--hero": HEROES[racer.heroId].color } }, portrait) };
    });
    this.#dueAtMs = 0;
    fill(this.#field, ...this.#markers.map(({ element }) => element));
  }

  update(nowMs: number): void {
    if (nowMs < this.#dueAtMs) return;
    this.#dueAtMs = nowMs + MOVE_EVERY_MS;
    const markers = this.#markers.sort((one, other) => one.racer.row.place - other.racer.row.place);
    const distances = markers.map(({ racer }) => racer.row.distance);
    const spots = spreadMarkers(distances, MARKER_GAP_M);
    for (const [index, { element }] of markers.entries()) {
      element.style.transform = `translateX(calc(${share(spots[index] ?? 0)} * var(--cqw)))`;
      element.style.zIndex = String(markers.length - index);
    }
  }
}

/**
 * Where to put markers along a bar so that none hides another, given their true places from first to last.
 * The leader's stays true unless the rest would fall off the start.
 */
export function spreadMarkers(places: readonly number[], leastGap: number): number[] {
  let limit = Infinity;
  return places.map((place, index) => {
    const spot = Math.max(Math.min(place, limit), (places.length - 1 - index) * leastGap);
    limit = spot - leastGap;
    return spot;
  });
}
