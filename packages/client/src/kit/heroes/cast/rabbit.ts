import { HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../../ui/palette.ts";
import { oval } from "../../pen.ts";
import { drawCheeks, drawEyes, drawMouth } from "../face.ts";
import type { Figure } from "../rig.ts";

const { color } = HEROES.clover;
const { cream, mint } = PALETTE;
const BLUSH = "#f2599f";

/** Clover: long ears, one of which never stays up, and a lucky leaf. */
export const rabbit: Figure = {
  bodyHeight: 56,
  headHeight: 56,
  shoulder: 22,
  limb: { color, width: 11, hand: cream, foot: BLUSH },
  body(pen, { front, sway }) {
    const swing = 4 * sway;
    pen.solid(`M-18-30Q-30-6 ${swing - 39} 20Q0 38 ${swing + 39} 20Q30-6 18-30Z`, mint, () => {
      pen.line("M-42 17Q0 35 42 17", 9, cream);
      if (front) pen.flat(oval(0, -4, 3) + oval(0, 7, 3), cream);
    });
  },
  tail(pen, { front, sway }) {
    const puff = "M-9-9A9 9 0 0 1 7-11A9 9 0 0 1 13 4A9 9 0 0 1 0 13A9 9 0 0 1-13 5A9 9 0 0 1-9-9Z";
    if (!front) pen.at(6 * sway, 14, 0.4 * sway, () => pen.solid(puff, "#fff", undefined, 4));
  },
  head(pen, { front, mood, droop, sway }) {
    const flopSide = front ? 1 : -1;
    pen.pair((side) =>
      pen.at(20, -28, 0.1 + 1.15 * droop + 0.1 * side * sway, () => {
        const flops = side === flopSide;
        const ear = flops ? "M-9 4C-18-24-18-62 2-62S18-24 9 4Z" : "M-9 4C-22-30-16-78 0-78S22-30 9 4Z";
        pen.solid(ear, color, () => front && pen.flat(oval(0, flops ? -26 : -36, 6.5, flops ? 20 : 28), cream), 5);
        if (flops)
          pen.at(0, -53, 0.5 - 0.6 * droop + 0.3 * sway, () =>
            pen.solid("M-8-6C6-18 34-10 38 6C26 16 6 14-2 7", color, undefined, 4),
          );
      }),
    );
    pen.solid(
      "M0-40C30-40 44-20 47 0C56 28 30 39 0 39S-56 28-47 0C-44-20-30-40 0-40Z",
      color,
      () => front && pen.flat(oval(0, 24, 24, 18), cream),
    );
    pen.at(-33 * flopSide, -29, 0.2 * sway, () => {
      for (let leaf = 0; leaf < 4; leaf++)
        pen.at(0, 0, (leaf * Math.PI) / 2, () => pen.trim("M0 0C-16-10-6-20 0-13C6-20 16-10 0 0Z", mint, 3));
    });
    if (!front) return pen.line("M-9 18l4 7M9 18l-4 7", 3.5, BLUSH);
    drawEyes(pen, mood, 21, -1);
    drawCheeks(pen, 34, 17);
    drawMouth(pen, mood, 18, 9);
    pen.trim("M-4 23h8v7h-8Z", "#fff", 2.5);
    pen.flat(oval(0, 11, 5.5, 4), BLUSH);
  },
};
