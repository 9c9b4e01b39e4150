import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval, slab } from "../../pen.ts";
import { drawCheeks, drawEyes } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.bolt;
const { coral, cream, dusk, ink, night, sun } = PALETTE;
const STEEL = "#c5cdec";
const GLOW = "#8ffcf0";

/** Bolt: a wind-up tin toy with a screen for a face and lightning for an aerial. */
export const robot: Figure = {
  bodyHeight: 62,
  headHeight: 68,
  shoulder: 32,
  limb: { color: STEEL, width: 8, hand: sun, foot: dusk },
  body(pen, { front }) {
    pen.trim(slab(0, -30, 13, 8, 3), STEEL);
    pen.solid(slab(0, 2, 34, 28, 11), color, () => pen.trim(slab(0, 30, 40, 10, 0), STEEL));
    if (!front) return;
    pen.trim(slab(0, -3, 19, 13, 6), cream);
    pen.flat("M0 6C-18-5-7-16 0-8C7-16 18-5 0 6Z", coral);
  },
  tail(pen, { front, sway }) {
    if (front) return;
    pen.at(0, -2, 0.9 * sway, () => {
      pen.pair(() => pen.solid("M0-4C14-22 28-12 28 0S14 22 0 4Z", sun, () => pen.flat(oval(17, 0, 4), ink), 3));
      pen.trim(oval(0, 0, 6), STEEL);
    });
  },
  head(pen, { front, mood, sway, droop, wearsHat }) {
    if (!wearsHat)
      pen.at(0, -38, 0.3 * sway + 0.9 * Math.max(0, droop - 0.2), () => {
        pen.tube("M0 0V-16", 3, STEEL);
        pen.trim("M-3-12 16-34H4L9-50-13-26H-1Z", sun, 4);
      });
    pen.pair(() => pen.solid(slab(55, 2, 9, 16, 6), coral, undefined, 4));
    pen.solid(slab(0, 0, 52, 39, 15), color);
    if (!front) {
      pen.trim(slab(0, 0, 32, 21, 8), "#17a9b8");
      pen.line("M-20-9H6M-20 0H6M-20 9H6", 4);
      return pen.trim(oval(19, 0, 5), sway > 0 ? sun : coral, 3);
    }
    pen.trim(slab(0, 0, 40, 28, 12), night);
    drawEyes(pen, mood, 19, -4, GLOW);
    drawCheeks(pen, 28, 14);
    pen.line(mood === "dizzy" || mood === "wince" ? "M-9 17l6-4 6 4 6-4" : "M-8 13q8 9 16 0", 3.5, GLOW);
  },
};
