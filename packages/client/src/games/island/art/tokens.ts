/** Shells, emotes, and the marks and sparks drawn over the island. */
import type { Emote } from "@romp/shared/games/island/view";
import { oval, PALETTE, slab } from "../../../kit/index.ts";
import { type Art, dots, SHADOW, scallop } from "./art.ts";

const square = (half: number, draw: Art["draw"]): Art => ({ side: half, up: half, down: half, draw });
const shining = (half: number, draw: Art["draw"]): Art => ({ ...square(half, draw), shines: true });

export const SHELL = shining(38, (pen) => {
  pen.trim("M-15 18H15L17 29Q0 33 -17 29Z", "#ff9aa8", 4);
  pen.solid(
    "M0 27L-29 5Q-38 -6 -27 -13Q-27 -27 -13 -25Q0 -38 13 -25Q27 -27 27 -13Q38 -6 29 5Z",
    "#ffc2cf",
    () => {
      pen.flat(oval(0, 18, 22, 20), "#fff0ea");
      pen.line("M-3 20L-26 -12M-1 18L-12 -24M1 18L12 -24M3 20L26 -12", 3, "#f07f9c");
    },
    4,
  );
});

export const SHOVEL = square(44, (pen) =>
  pen.at(0, 0, 0.7, () => {
    pen.tube("M0 -36V6M-10 -38H10", 7, "#e3a868");
    pen.solid("M-18 4H18V22Q16 38 0 46Q-16 38 -18 22Z", "#c3cbe4", undefined, 5);
  }),
);

export const EMOTE_ARTS: Record<Emote, Art> = {
  wave: square(50, (pen) => {
    const fingers = "M-14 2L-21 -24M-4 0L-6 -33M6 0L9 -32M15 4L23 -21M-12 20L-30 8";
    pen.tube(fingers, 10, PALETTE.sun);
    pen.trim(oval(1, 16, 22, 23), PALETTE.sun, 4.5);
    pen.line(fingers, 10, PALETTE.sun);
    pen.line("M35 -30q8 9 6 22M-36 -24q-6 7 -6 16", 4, PALETTE.sky);
  }),
  heart: square(50, (pen) => {
    pen.solid("M0 38C-62 -4 -30 -56 0 -20C30 -56 62 -4 0 38Z", "#ff5d7e");
    pen.line("M-26 -12q1 -9 9 -10", 5, "#ffffffc0");
  }),
  laugh: square(50, (pen) => {
    pen.solid(oval(0, 0, 39), PALETTE.sun, undefined, 5);
    pen.line("M-24 -19l13 7l-14 5M24 -19l-13 7l14 5");
    pen.trim("M-22 5H22Q20 29 0 29T-22 5Z", "#7a2748");
    pen.flat(oval(0, 22, 10, 5.5), "#ff8c9c");
  }),
  party: square(50, (pen) => {
    pen.solid(
      "M-38 40L-17 -16Q10 -8 18 18Z",
      "#b07cff",
      () => pen.line("M-30 6L-4 34M-24 -8L10 26", 6, PALETTE.sun),
      4,
    );
    pen.line("M-2 -18q10 -10 0 -22", 5, PALETTE.coral);
    pen.line("M20 2q10 -10 22 0", 5, PALETTE.mint);
    pen.line("M12 -10L28 -26", 5, PALETTE.sky);
    pen.flat(dots(5, [37, -35], [34, 20], [-22, -32]), "#ff8cc6");
    pen.flat(dots(4, [16, -38], [42, -14]), "#ffb62e");
  }),
};

export const FOOT_SHADOW: Art = { side: 46, up: 22, down: 22, draw: (pen) => pen.flat(oval(0, 0, 42, 18), SHADOW) };

/** The tile that a player would build on. */
export const CURSOR = shining(56, (pen) => {
  const corners =
    "M-46 -18V-26q0 -10 10 -10H-24M46 -18V-26q0 -10 -10 -10H24M-46 18V26q0 10 10 10H-24M46 18V26q0 10 -10 10H24";
  pen.flat(slab(0, 0, 46, 36, 10), "#ffffff30");
  pen.line(corners, 12, "#241a4a90");
  pen.line(corners, 6, "#ffffff");
});

export const PUFF = square(28, (pen) => pen.flat(scallop(0, 0, 19, 17, 6), "#fffaf0"));
const STAR = "M0 -22Q3 -3 22 0Q3 3 0 22Q-3 3 -22 0Q-3 -3 0 -22Z";
export const SPARKLE = shining(24, (pen) => pen.flat(STAR, "#ffffff"));
export const FIREFLY = shining(24, (pen) => pen.flat(STAR, "#fff08a"));
export const GLOW = shining(62, (pen) => pen.glow(0, 0, 60, "#ffb84a"));
