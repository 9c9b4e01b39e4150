import { COURSE_M, type Course } from "@romp/shared/games/dash/course";
import { HEROES } from "@romp/shared/heroes";
import { heroPortrait } from "../../../art/heroes/portrait.ts";
import { el, fill } from "../../../ui/dom.ts";
import type { Racer } from "../racer.ts";

const PORTRAIT_PX = 192;

/** The whole course along the top of the screen, with everyone on it. */
export class ProgressBar {
  readonly element: HTMLElement;
  readonly #field = el("div", { className: "race-field" });
  #markers: { racer: Racer; element: HTMLElement; metres: number }[] = [];

  constructor({ gorges }: Course) {
    const percent = (metres: number): string => `${(100 * metres) / COURSE_M}%`;
    const gaps = gorges.map(({ fromM, toM }) =>
      el("i", { style: { left: percent(fromM), width: percent(toM - fromM) } }),
    );
    this.element = el(
      "div",
      { className: "race-progress", ariaHidden: "true" },
      el("div", { className: "race-course" }, ...gaps),
      this.#field,
    );
  }

  show(racers: readonly Racer[]): void {
    this.#markers = racers.map((racer) => {
      const portrait = heroPortrait(racer.heroId, PORTRAIT_PX / devicePixelRatio);
      portrait.removeAttribute("style");
      return { racer, metres: -1, element: el("span", { style: { "--hero": HEROES[racer.heroId].color } }, portrait) };
    });
    fill(this.#field, ...this.#markers.map(({ element }) => element));
  }

  update(): void {
    for (const marker of this.#markers) {
      const { distance, place } = marker.racer.row;
      const metres = Math.round(distance);
      if (metres === marker.metres) continue;
      marker.metres = metres;
      marker.element.style.translate = `${(100 * metres) / COURSE_M}cqw`;
      marker.element.style.zIndex = String(10 - place);
    }
  }
}
