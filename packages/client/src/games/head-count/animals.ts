import type { Kind } from "@romp/shared/games/head-count/herds";
import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

const { ink, sun, coral } = PALETTE;
const [PINK, SOOT, RUSSET] = ["#ffa3b8", "#574a70", "#e07b2e"];

function paintEye(pen: Pen, x: number, y: number): void {
  pen.trim(oval(x, y, 7, 8), "#fff", 2.5);
  pen.flat(oval(x + 2, y, 3.6), ink);
}

function paintLegs(pen: Pen, xs: number[], swing: number, width: number, color: string): void {
  for (const [index, x] of xs.entries())
    pen.tube(`M${x} -30l${index < xs.length / 2 ? -swing : swing} 24`, width, color);
}

const FLEECE = Array.from({ length: 11 }, (_, index) => {
  const turn = (index * Math.PI) / 5;
  return `${index ? "A15 15 0 0 1" : "M"}${-6 + 41 * Math.cos(turn)} ${-54 + 28 * Math.sin(turn)}`;
}).join("");

/** Each faces right with its feet at (0, 0), and has an outline of its own, so that colour need not tell them apart. */
const PAINTERS: Record<Kind, (pen: Pen, swing: number) => void> = {
  sheep(pen, swing) {
    paintLegs(pen, [-30, -18, 10, 22], swing, 5, SOOT);
    pen.solid(`${FLEECE}Z`, "#fff");
    pen.line("M-26-58q6 9 13 0M-6-44q6 9 13 0M-4-68q6 9 13 0", 3, "#c9bfe0");
    pen.solid("M26-76q20-14 34 10t-12 22q-24-6-22-32Z", SOOT, undefined, 3);
    pen.trim("M30-72q-20 0-18 14 14 2 18-14Z", SOOT);
    pen.trim(oval(36, -83, 14, 9), "#fff");
    paintEye(pen, 45, -66);
  },
  pig(pen, swing) {
    paintLegs(pen, [-28, -15, 12, 25], swing, 8, PINK);
    pen.tube("M-44-54q-18 2-14-12 8-6 6 4-4 6-12-2", 2, PINK);
    pen.solid(oval(0, -48, 48, 31), PINK, () => pen.flat(oval(-24, -62, 15, 11) + oval(28, -40, 8, 5), "#f57f9d"));
    pen.trim("M8-70l2-24 22 18Z", "#f57f9d");
    pen.trim(slab(51, -48, 11, 14, 8), "#f57f9d");
    pen.flat(oval(48, -48, 2, 4) + oval(56, -48, 2, 4), ink);
    paintEye(pen, 29, -58);
  },
  hen(pen, swing) {
    paintLegs(pen, [-6, 6], 1.3 * swing, 2, sun);
    pen.trim("M8-84q-8-20 6-16 4-16 12-2 16-6 8 16Z", coral);
    pen.trim("M36-76l18 8-18 8Z", sun);
    pen.trim(oval(34, -55, 5, 8), coral);
    pen.solid("M4-62q0-28 20-26 18 2 14 30 0 36-38 36-40 0-44-56l14 8 2-14 14 20Z", RUSSET);
    pen.at(8, -48, swing / 30, () => pen.trim("M0 0q-14-8-34-2 12 26 34 2Z", "#ffc27a"));
    paintEye(pen, 25, -73);
  },
  cow(pen, swing) {
    paintLegs(pen, [-42, -28, 16, 30], swing, 9, "#f3e2c8");
    pen.tube("M-54-78q-14 2-16 26", 3, "#7d4e33");
    pen.solid(slab(-6, -62, 52, 35, 22), "#f3e2c8", () =>
      pen.flat(oval(-36, -80, 20, 22) + oval(4, -42, 19, 15) + oval(8, -96, 14), "#7d4e33"),
    );
    pen.trim("M32-104q-10-10-4-22l12 18ZM56-106q12-8 8-20l-14 16Z", sun);
    pen.solid(oval(46, -86, 22, 25), "#7d4e33");
    pen.trim(oval(56, -68, 20, 14), "#ffc9b0");
    pen.flat(oval(52, -69, 2.5, 4) + oval(65, -69, 2.5, 4), ink);
    paintEye(pen, 50, -93);
  },
};

const animal = (kind: Kind) =>
  picture({ left: -80, top: -132, width: 162, height: 138 }, (pen, stride: number) => PAINTERS[kind](pen, 13 * stride));

/** The variant is the stride: 1 stretched, −1 gathered and 0 standing. */
export const ANIMALS = { sheep: animal("sheep"), pig: animal("pig"), hen: animal("hen"), cow: animal("cow") };

export const dust = picture({ left: -76, top: -26, width: 130, height: 38 }, (pen) => {
  pen.flat(oval(0, 0, 46, 8), "#241a4a30");
  pen.flat(oval(-52, -8, 11) + oval(-67, -15, 7), "#fbe9c6");
});
