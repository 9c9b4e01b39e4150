import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval, slab } from "../../pen.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.bruno;
const { cream, ink, sun } = PALETTE;
const DENIM = "#4a63d8";
const MUZZLE = "#ffd9b8";

/** Bruno: the biggest of them, all shoulders and dungarees. */
export const bear: Figure = {
  bodyHeight: 68,
  headHeight: 68,
  shoulder: 44,
  limb: { color, width: 21, hand: color, foot: sun },
  body(pen, { front }) {
    pen.solid("M0-46C40-46 56-20 56 8C56 36 30 44 0 44S-56 36-56 8C-56-20-40-46 0-46Z", color, () => {
      pen.pair(() => pen.tube(front ? "M30-44 21-8" : "M30-44-16 8", 7, DENIM));
      pen.trim(front ? "M-60 12Q-30 14-28-10H28Q30 14 60 12V50H-60Z" : "M-60 4Q0 14 60 4V50H-60Z", DENIM, 4);
      pen.pair(() => pen.trim(oval(19, front ? -3 : 11, 4.5), sun, 2.5));
      if (front) pen.line(slab(0, 18, 13, 9, 5), 2.5, cream);
    });
  },
  tail(pen, { front, sway }) {
    if (!front) pen.solid(oval(5 * sway, 27, 12), color, undefined, 4);
  },
  head(pen, { front, mood, droop }) {
    pen.pair(() =>
      pen.at(0, 0, 0.3 * droop, () =>
        pen.solid(oval(38, -39, 20), color, () => front && pen.flat(oval(38, -38, 10), MUZZLE), 5),
      ),
    );
    pen.solid("M-10-43-6-53 2-45 10-51 13-42C40-40 55-16 55 8C55 34 28 43 0 43S-55 34-55 8C-55-16-40-41-10-43Z", color);
    if (!front) return pen.line("M-16 16l5 8M0 18v9M16 16l-5 8", 3.5, "#c93a48");
    pen.flat(oval(0, 19, 23, 19), MUZZLE);
    drawEyes(pen, mood, 25, -5);
    drawCheeks(pen, 38, 15);
    drawMouth(pen, mood, 20, 10);
    pen.flat(oval(0, 9, 9, 6.5), ink);
    pen.flat(oval(-3, 7, 3, 1.6), cream);
  },
};
