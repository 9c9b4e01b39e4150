import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval, type Pen, slab } from "../../pen.ts";
import { drawBeak, drawCheeks, drawEyes } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.tuck;
const { coral, cream } = PALETTE;

function bobbleHat(pen: Pen, sway: number, droop: number): void {
  pen.solid(oval(14 * sway + 22 * droop, -72 + 12 * droop, 14), cream, undefined, 5);
  pen.solid("M-40-28C-38-74 38-74 40-28Z", coral, () =>
    pen.line("M-40-44-27-50-14-44 0-52 14-44 27-50 40-44", 4, cream),
  );
  pen.solid(
    slab(0, -28, 45, 9, 9),
    cream,
    () => pen.line("M-30-34v12m15 0v-12m15 0v12m15 0v-12m15 0v12", 2.5, "#e5cdc4"),
    4,
  );
}

/** Tuck: a skittle of a penguin in a bobble hat. */
export const penguin: Figure = {
  bodyHeight: 66,
  headHeight: 56,
  shoulder: 38,
  limb: { color, width: 10, hand: color, foot: "#ff9d2e" },
  wing: "M-10-8C-18 20-8 44 6 56C16 36 18 8 8-8Z",
  body(pen, { front, crouch }) {
    const egg = (): void =>
      pen.solid(
        "M0-98C32-98 45-72 46-44C48-20 57-4 55 16C52 40 28 46 0 46S-52 40-55 16C-57-4-48-20-46-44C-45-72-32-98 0-98Z",
        color,
        () => {
          if (front)
            pen.flat(
              "M0-62C10-82 38-76 37-48Q36-34 30-26C50 10 40 42 0 42S-50 10-30-26Q-36-34-37-48C-38-76-10-82 0-62Z",
              cream,
            );
          else pen.line("M-22-22q7 10 14 0M8-22q7 10 14 0M-7-6q7 10 14 0", 3.5, "#2f66d6");
        },
      );
    pen.at(0, 7 * crouch, 0, egg, 1, 1 - 0.2 * crouch);
  },
  tail(pen, { front, sway }) {
    if (!front)
      pen.at(0, 20, 0.5 * sway, () =>
        pen.solid("M-17 0Q-18 16-12 22L-6 17 0 27 6 17 12 22Q18 16 17 0", "#2f66d6", undefined, 3),
      );
  },
  head(pen, { front, mood, sway, droop, wearsHat }) {
    if (!wearsHat) bobbleHat(pen, sway, droop);
    if (!front) return;
    drawEyes(pen, mood === "keen" ? "calm" : mood, 19, 3);
    drawCheeks(pen, 29, 19);
    drawBeak(pen, mood, 18);
  },
};
