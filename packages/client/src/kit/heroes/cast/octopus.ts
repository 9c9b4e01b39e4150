import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval, slab } from "../../pen.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.inky;
const { cream, sky } = PALETTE;
const DEEP = "#8a57e6";
const SUCKERS = "#f0d9ff";

/** Inky: a balloon of a head on a skirt of curls, under a sailor's cap. */
export const octopus: Figure = {
  bodyHeight: 58,
  headHeight: 56,
  shoulder: 30,
  limb: { color, width: 13, hand: color, foot: color },
  wing: "M-10 0C-14 26-16 54 8 58C26 60 32 40 20 35C14 34 18 45 9 43C0 38 10 20 10 0Z",
  legs(pen, { kick, straddle, crouch }) {
    const curl = "M-11-8C-14 22-10 50 14 50C32 50 37 30 26 25C18 23 22 36 14 34C6 30 12 12 11-8Z";
    // Neighbours step in turn, so a ripple runs round the skirt.
    const tentacle = (x: number, y: number, angle: number, skin: string): void =>
      pen.at(x, y, -angle, () =>
        pen.solid(curl, skin, () => pen.flat(oval(-2, 30, 2.5) + oval(5, 40, 3) + oval(16, 43, 2.5), SUCKERS), 4),
      );
    pen.pair((side) => tentacle(26, 4, 0.3 + 0.6 * kick(side > 0 ? -1 : 1) + straddle / 40, DEEP));
    pen.pair((side) => tentacle(13, 6 - 18 * kick(side) - 12 * crouch, 0.3 * kick(side) + straddle / 50, color));
  },
  body(pen) {
    pen.solid("M-36-26Q-46 12-24 14Q-12 22 0 15Q12 22 24 14Q46 12 36-26Z", color, undefined, 4);
  },
  head(pen, { front, mood, sway, droop, wearsHat }) {
    pen.solid("M0-66C42-66 63-38 63-6C63 32 34 48 0 48S-63 32-63-6C-63-38-42-66 0-66Z", color, () => {
      pen.flat(oval(-40, -30, 7) + oval(-24, -44, 5) + oval(-48, -13, 3.5), front ? SUCKERS : DEEP);
      if (!front)
        pen.flat(oval(-8, -10, 12) + oval(26, 6, 9) + oval(-24, 19, 7) + oval(6, 27, 5) + oval(36, -20, 5), DEEP);
    });
    if (!wearsHat)
      pen.at(18, -61 + 4 * droop, 0.3 + 0.12 * sway, () => {
        pen.solid("M-20-8C-20-36 20-36 20-8Z", cream, undefined, 4);
        pen.solid("M-31-15Q0-9 31-15L25 6Q0 11-25 6Z", cream, () => pen.flat(slab(0, -2, 34, 3.5, 0), sky), 4);
      });
    if (!front) return;
    drawEyes(pen, mood, 24, 4);
    drawCheeks(pen, 40, 20);
    drawMouth(pen, mood, 21, 9);
  },
};
