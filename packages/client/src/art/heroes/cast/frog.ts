import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../palette.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import { oval } from "../pen.ts";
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
    pen.pair((side) => pen.at(30, 18 - 10 * kick(side), -0.6, () => pen.solid(oval(0, 0, 22, 15), color)));
    pen.solid(oval(0, 0, 36, 34), color, () =>
      front ? pen.flat(oval(0, 8, 24), BELLY) : pen.flat(oval(-12, 2, 8) + oval(13, 11, 6) + oval(-3, 20, 4), SPOTS),
    );
  },
  head(pen, { front, mood, sway, droop }) {
    const eyeY = -45 + 9 * droop;
    if (front) drawRibbons(pen, 56, -16, sway, coral);
    pen.pair(() => pen.solid(oval(32, eyeY, 23), color));
    pen.solid("M0-38C44-38 68-16 68 6C68 30 36 40 0 40S-68 30-68 6C-68-16-44-38 0-38Z", color, () => {
      if (front) pen.flat(oval(0, 42, 62, 26), BELLY);
      else pen.flat(oval(-34, 14, 9, 7) + oval(-12, 25, 5) + oval(38, 18, 6, 5), SPOTS);
      pen.tube("M-70-20Q0-6 70-20", 11, coral);
    });
    if (!front) return drawRibbons(pen, 14, -13, sway, coral);
    pen.pair(() => pen.trim(oval(32, eyeY, 16.5), "#fff", 3));
    drawEyes(pen, mood === "keen" ? "calm" : mood, 31, eyeY);
    drawCheeks(pen, 45, 11);
    drawMouth(pen, mood, 11, 27);
  },
};
