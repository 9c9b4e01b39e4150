import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval } from "../../pen.ts";
import { drawBeak, drawCheeks, drawEyes } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.sunny;
const { coral, cream, sky } = PALETTE;
const ORANGE = "#ff9d2e";

/** Sunny: a ball of fluff on stilts, who set off before she had finished hatching. */
export const chick: Figure = {
  bodyHeight: 74,
  headHeight: 34,
  shoulder: 42,
  limb: { color, width: 5, hand: color, foot: coral },
  wing: "M-10-4C-18 14-16 32-9 38L-4 32 2 44 7 33 15 37C20 22 16 6 10-4Z",
  body(pen, { front }) {
    pen.solid(
      oval(0, -24, 56, 58),
      color,
      () => front || pen.line("M-20-34q6 9 12 0M8-34q6 9 12 0M-6-48q6 9 12 0", 3.5, ORANGE),
    );
    pen.solid("M-57-6-42 4-29-7-14 6 0-5 14 6 29-7 42 4 57-6C54 28 28 42 0 42S-54 28-57-6Z", cream, () =>
      pen.flat(oval(-30, 18, 5, 4) + oval(-16, 28, 3) + oval(28, 20, 6, 4), sky),
    );
  },
  tail(pen, { front, sway }) {
    if (front) return;
    for (const fan of [-0.7, 0.7, 0]) {
      pen.at(0, 16, fan + 0.4 * sway, () => pen.solid("M0 0C-14-12-10-30 0-32C10-30 14-12 0 0Z", ORANGE, undefined, 3));
    }
  },
  head(pen, { front, mood, droop, sway, crouch, wearsHat }) {
    for (const fan of wearsHat ? [] : [-0.75, 0.75, 0]) {
      const feather = (): void => pen.solid("M-3 0C-16-16-10-36 4-36C14-32 10-12 3 0", color, undefined, 3);
      pen.at(5 * fan, -45 - 15 * crouch, fan * (1 + 0.7 * droop) + 0.25 * sway, feather, fan ? 0.8 : 1 - 0.4 * crouch);
    }
    if (!front) return;
    pen.at(0, -15 * crouch, 0, () => {
      drawEyes(pen, mood, 22, -6);
      drawCheeks(pen, 36, 11);
      drawBeak(pen, mood, 8);
    });
  },
};
