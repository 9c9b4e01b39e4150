/** The small, quick things. */
import { oval, PALETTE, slab } from "../../../kit/index.ts";
import { type Art, puff, star } from "./art.ts";

const { coral, cream, ink, mint, sky, sun } = PALETTE;

function spark(width: number, height: number, draw: Art["draw"]): Art {
  return { width, height, nearestM: 8, draw };
}

export const shadow = spark(70, 16, (pen) => pen.flat(oval(0, 0, 34, 12), `${ink}48`));
export const dust = spark(40, 36, (pen) => pen.flat(puff(0, -16, 14, 11, 6), cream));
export const glint = spark(30, 30, (pen) => {
  pen.flat(star(0, -14, 14, 6, 4), "#f59e1b");
  pen.flat(star(0, -14, 10.5, 3.8, 4), "#fff3a0");
});
export const cleanStar = spark(30, 30, (pen) => pen.trim(star(0, -14, 13, 6.5, 5), mint, 2));
const splinter = (color: string): Art => spark(30, 16, (pen) => pen.trim("M-13-4-9-13 13-10 8-2Z", color, 2.5));
export const HURDLE_BITS = [coral, cream, sun].map(splinter);
export const BAR_BITS = ["#2f8cff", cream].map(splinter);
export const WALL_BITS = ["#8b5cf0", "#c9a8ff"].map(splinter);
export const ripple = spark(120, 10, (pen) => pen.flat(slab(-14, -6, 44, 2, 2) + slab(24, 1, 30, 2, 2), "#ffffffb0"));
export const streak = spark(6, 120, (pen) => pen.wash("M0-120 3 0H-3Z", -120, 0, ["#ffffff00", "#ffffff"]));
export const CONFETTI = [coral, sun, mint, sky].map((color) =>
  spark(12, 8, (pen) => pen.flat(slab(0, -4, 5, 3, 1), color)),
);

/** Under a pane's own hero, so that they are never lost among the ghosts. */
export const halo = spark(96, 18, (pen) => pen.line(oval(0, 0, 42, 12.5), 4.5, "#ffffffd0"));

/** The stuff that plain shapes are made of. */
export const white = { ...spark(60, 44, (pen) => pen.flat("M-99-99H99V99H-99Z", "#fff")), tiles: true };
