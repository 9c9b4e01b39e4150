import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval } from "../../pen.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import { drawRibbons } from "../props.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.zip;
const { cream, ink, mint } = PALETTE;
const SOCKS = "#7a3340";

/** Zip: pointed ears, a brush as big as he is, and a racing scarf. */
export const fox: Figure = {
  bodyHeight: 62,
  headHeight: 64,
  shoulder: 25,
  limb: { color, width: 12, hand: SOCKS, foot: mint },
  body(pen, { front, sway }) {
    if (front) drawRibbons(pen, 26, -18, sway, mint);
    pen.solid("M-22-34C-40 0-38 34 0 34S40 0 22-34Z", color, () => front && pen.flat(oval(0, 6, 18, 24), cream));
    pen.solid("M-30-28H30Q36-6 0-6T-30-28Z", mint, undefined, 4);
    if (!front) drawRibbons(pen, 22, -14, sway, mint);
  },
  tail(pen, { front, sway, crouch }) {
    const brush = (): void =>
      pen.solid("M6 4C-24 22-76 6-72-38Q-71-58-80-72C-44-72-22-52-20-28Q-16-8 6-8Z", color, () =>
        pen.flat("M-90-30-66-32-62-44-50-38-48-52-36-50-30-90H-90Z", cream),
      );
    pen.at(front ? -14 : -2, 16, 0.2 * sway - 0.15 - 0.2 * crouch, brush, 0.92);
  },
  head(pen, { front, mood, droop, sway }) {
    pen.pair((side) =>
      pen.at(30, -26, 0.25 + 0.85 * droop + 0.07 * side * sway, () =>
        pen.solid("M-21 8Q-18-32 2-54Q24-28 21 12Z", color, () => {
          pen.flat("M-30-60H30V-30L8-35 0-30-8-35-30-30Z", SOCKS);
          if (front) pen.flat("M-10 4Q-8-16 1-27Q12-12 11 6Z", cream);
        }),
      ),
    );
    pen.solid(
      "M0-44C30-44 48-28 52-6L68 6 57 12 63 23C46 36 24 43 0 43S-46 36-63 23L-57 12-68 6-52-6C-48-28-30-44 0-44Z",
      color,
      () =>
        pen.pair(() =>
          pen.flat(front ? "M-1 12Q10 14 16 6Q36-4 70 4V50H-1Z" : "M70-4 44 6 50 13 38 19 44 25 30 44H70Z", cream),
        ),
    );
    if (!front) return pen.line("M-12 14-6 23 0 14 6 23 12 14", 3.5, "#d9531e");
    drawEyes(pen, mood, 23, -3);
    drawCheeks(pen, 38, 17);
    drawMouth(pen, mood, 23, 9);
    pen.trim("M-6 11H6L0 17Z", ink);
  },
};
