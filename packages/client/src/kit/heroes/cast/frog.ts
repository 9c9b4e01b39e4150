import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval } from "../../pen.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import { drawRibbons } from "../props.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.hopper;
const { coral, sun } = PALETTE;
const BELLY = "#e6f7a8";
const SPOTS = "#2da455";

/** Hopper: wide and low, with periscope eyes and an athlete's headband. */
export const frog: Figure = {
  bodyHeight: 58,
  headHeight: 56,
  shoulder: 31,
  limb: { color, width: 10, hand: color, foot: sun },
  body(pen, { front, kick }) {
    pen.pair((side) => pen.at(44, 18 - 12 * kick(side), -0.5, () => pen.solid(oval(0, 0, 36, 17), color)));
    pen.solid(oval(0, 0, 36, 34), color, () =>
      front ? pen.flat(oval(0, 8, 24), BELLY) : pen.flat(oval(-12, 2, 8) + oval(13, 11, 6) + oval(-3, 20, 4), SPOTS),
    );
  },
  head(pen, { front, mood, sway, droop }) {
    const eyeY = -36 + 7 * droop;
    if (front) drawRibbons(pen, 60, -13, sway, coral);
    pen.pair(() => pen.solid(oval(27, eyeY - 3, 22, 25), color));
    pen.solid("M0-34C44-34 78-10 78 10C78 32 40 38 0 38S-78 32-78 10C-78-10-44-34 0-34Z", color, () => {
      if (front) pen.flat(oval(0, 42, 62, 26), BELLY);
      else pen.flat(oval(-34, 14, 9, 7) + oval(-12, 25, 5) + oval(38, 18, 6, 5), SPOTS);
      pen.tube("M-74-17Q0-4 74-17", 11, coral);
    });
    if (!front) return drawRibbons(pen, 14, -13, sway, coral);
    pen.pair(() => pen.trim(oval(27, eyeY - 5, 16.5), "#fff", 3));
    drawEyes(pen, mood === "keen" ? "calm" : mood, 26, eyeY - 5);
    drawCheeks(pen, 52, 12);
    drawMouth(pen, mood, 12, 32);
  },
};
