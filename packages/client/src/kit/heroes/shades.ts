/** What makes a repeat of a hero: its coat and its hat. */
import { HEROES, type HeroId } from "@romp/shared/heroes";
import { colorOf, type Look, partsOf, type Shade } from "@romp/shared/looks";
import { PALETTE } from "../../ui/palette.ts";
import { oval, Pen, slab } from "../pen.ts";
import type { Figure } from "./rig.ts";

const { cream, coral, sun, night } = PALETTE;

/** Swaps one colour for another as it draws, since the Canvas renderer has no tints. */
export class CoatPen extends Pen {
  readonly #own: string;
  readonly #coat: string;

  constructor(ctx: CanvasRenderingContext2D, look: Look) {
    super(ctx);
    this.#own = HEROES[partsOf(look).heroId].color;
    this.#coat = colorOf(look);
  }

  override flat(d: string, color: string): void {
    super.flat(d, color === this.#own ? this.#coat : color);
  }

  override line(d: string, width?: number, color?: string): void {
    super.line(d, width, color === this.#own ? this.#coat : color);
  }
}

/** Each rests on the origin, and has an outline unlike the others': a point, a block, a wide brim and two horns. */
const HATS: Record<Exclude<Shade, 0>, (pen: Pen) => void> = {
  1(pen) {
    const stripes = (): void => pen.line("M-34-2 34-20M-34-26 34-44", 9, coral);
    pen.solid("M-31 4 0-52 31 4Q0 14-31 4Z", cream, stripes, 4);
    pen.trim(oval(0, -51, 8), sun);
  },
  2(pen) {
    pen.solid("M-28 0-33-54H33L28 0Z", night, () => pen.flat(slab(0, -13, 36, 7, 0), cream), 4);
    pen.trim(slab(0, 1, 46, 7, 7), night, 4.5);
  },
  3(pen) {
    pen.solid("M-26 0C-26-56 26-56 26 0Z", sun, () => pen.flat(slab(0, -12, 30, 6, 0), coral), 4);
    pen.solid("M-84-18Q0 6 84-18Q74 14 0 14T-84-18Z", sun, undefined, 4);
  },
  4(pen) {
    pen.pair(() => pen.solid("M28 2C66 0 76-26 66-54C60-30 46-24 24-22Z", cream, undefined, 4));
    pen.solid("M-39 6C-39-44 39-44 39 6Z", "#c5cdec", undefined, 4);
    pen.trim(slab(0, 5, 43, 6, 6), "#b9763c", 4);
  },
};

/** From the centre of each head up to where a hat sits. */
const CROWNS: Record<HeroId, number> = {
  zip: 36,
  hopper: 54,
  tuck: 34,
  bolt: 38,
  bruno: 36,
  inky: 45,
  clover: 33,
  sunny: 44,
};

export function dressed(figure: Figure, look: Look): Figure {
  const { heroId, shade } = partsOf(look);
  if (shade === 0) return figure;
  return {
    ...figure,
    head(pen, stance) {
      figure.head(pen, { ...stance, wearsHat: true });
      pen.at(0, -CROWNS[heroId], 0.06 * stance.sway, () => HATS[shade](pen));
    },
  };
}
