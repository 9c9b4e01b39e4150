import type { Kind } from "@romp/shared/games/orchard/crop";
import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";
import { LEAF } from "./scenery.ts";

const { ink, cream, sun } = PALETTE;
const APPLE = "M0-16C22-32 36-2 20 18Q10 28 0 23Q-10 28-20 18C-36-2-22-32 0-16Z";
const PEAR = "M0-26Q11-26 13-10C34 8 22 30 0 30S-34 8-13-10Q-11-26 0-26Z";
const STAR = "M0-10L4-2 12-1 6 5 8 14 0 9-8 14-6 5-12-1-4-2Z";
export const JUICE: Record<Kind, string> = { apple: "#ff4d4d", pear: "#d3ee5a", golden: sun, giant: sun };

function paintFruit(pen: Pen, kind: Kind): void {
  const top = kind === "pear" ? -24 : -16;
  pen.line(`M0 ${top}q0-8 4-13`, 4);
  pen.at(15, top - 10, -0.4, () => pen.trim(LEAF, "#7fd35e", 3), 0.8);
  pen.solid(kind === "pear" ? PEAR : APPLE, JUICE[kind], undefined, 4);
  if (kind === "golden" || kind === "giant") pen.trim(STAR, "#fff", 2.5);
}

const FRUIT_SCALE = { apple: 1, pear: 1.05, golden: 1.45, giant: 2.9 };
const fruitPicture = (kind: Kind) =>
  picture(44 * FRUIT_SCALE[kind], (pen) => pen.at(0, 0, 0, () => paintFruit(pen, kind), FRUIT_SCALE[kind]));
export const fruit = {
  apple: fruitPicture("apple"),
  pear: fruitPicture("pear"),
  golden: fruitPicture("golden"),
  giant: fruitPicture("giant"),
};

export const rays = picture(76, (pen) => {
  for (let ray = 0; ray < 10; ray++) pen.at(0, 0, (ray * Math.PI) / 5, () => pen.flat("M0 0L72-12V12Z", "#fff3a8bb"));
});

/** Where a fruit will land. The best are marked with a target. */
export const mark = picture({ left: -56, top: -18, width: 112, height: 36 }, (pen, look: "shadow" | "target") => {
  if (look === "shadow") pen.flat(oval(0, 0, 26, 8), "#241a4a44");
  else pen.tube(oval(0, 0, 46, 10), 5, sun);
});

const HEAP = [
  [-22, -6],
  [22, -6],
  [0, -10],
  [-32, -20],
  [32, -20],
  [-12, -26],
  [12, -27],
  [-20, -42],
  [20, -42],
  [0, -47],
  [0, -64],
] as const;
export const FULLEST = HEAP.length;

/** Worn on the head, with its rim at (0, 0). The variant is how many fruit show. */
export const basket = picture({ left: -62, top: -92, width: 124, height: 130 }, (pen, count: number) => {
  pen.trim(oval(0, -2, 50, 9), "#7a4a2c");
  for (const [index, [x, y]] of [...HEAP.slice(0, count).entries()].reverse())
    pen.at(
      x,
      y,
      index - 1,
      () => paintFruit(pen, index === FULLEST - 1 ? "golden" : index % 3 === 2 ? "pear" : "apple"),
      0.58,
    );
  pen.solid(
    "M-50 2Q-46 32-28 32H28Q46 32 50 2Z",
    "#e0a860",
    () => pen.line("M-50 18H50M-28 4l3 28M0 4v28M28 4l-3 28", 2.5, "#a06a34"),
    4,
  );
  pen.trim(slab(0, 2, 55, 6, 6), "#f2c888");
});

/** It faces right. */
export const wasp = picture(62, (pen, wings: "up" | "down") => {
  for (const lean of [-0.5, 0.1])
    pen.at(0, -12, lean - (wings === "up" ? 0 : 0.45), () => pen.trim(oval(0, -20, 10, 21), "#e4f6ff", 3));
  pen.trim("M-34-6L-61 8-32 12Z", PALETTE.coral);
  pen.solid(oval(-10, 2, 30, 20), sun, () => pen.line("M-26-20q-6 22 0 44M-8-20q-6 22 0 44", 9), 4);
  pen.line("M26-16q2-14 12-16M20-16q-2-14 4-20", 3);
  pen.solid(oval(26, 0, 19), "#ff8a3c", undefined, 4);
  pen.trim(oval(32, -2, 7), "#fff", 2.5);
  pen.flat(oval(34, -1, 3.5), ink);
  pen.line("M20-16L43-5", 6);
  pen.trim("M25 8H41L37 15 33 10 29 15Z", "#fff", 2);
});

export const shockwave = picture({ left: -140, top: -56, width: 280, height: 112 }, (pen) =>
  pen.pair(() => {
    pen.tube("M70-28Q90 0 70 28", 6, cream);
    pen.tube("M100-44Q132 0 100 44", 9, sun);
  }),
);

export const stars = picture(52, (pen) => {
  for (const [x, y] of [
    [-36, 4],
    [0, -10],
    [36, 4],
  ] as const)
    pen.at(x, y, x, () => pen.trim(STAR, sun, 3));
});

export const snore = picture(30, (pen) => {
  pen.tube("M-22 4h14l-14 16h14", 3, cream);
  pen.tube("M2-22h20L2 0h20", 4, cream);
});

/** It blows to the right. */
export const windCloud = picture({ left: -110, top: -84, width: 300, height: 160 }, (pen) => {
  pen.solid(
    "M-70 50C-112 44-112-12-74-16C-80-62-28-80-4-56C30-84 78-52 68-16C98 0 90 50 52 52Q-10 74-70 50Z",
    "#f2f6ff",
  );
  pen.flat(oval(16, 18, 19, 15), "#ffb3c0");
  pen.line("M-14-20l20 8-18 8M54-22l-16 9 16 6", 4.5);
  pen.trim(oval(66, 18, 9, 12), "#7a2150");
  pen.tube("M98 4q40-4 62-22M102 20h76M98 36q36 4 56 20", 5, "#fff");
});

export const gust = picture({ left: -90, top: -30, width: 180, height: 40 }, (pen) =>
  pen.line("M-84 4H56a14 14 0 1 0-14-16", 5, "#ffffffd0"),
);
export const leaf = picture(16, (pen, color: string) => pen.trim(LEAF, color, 2));
