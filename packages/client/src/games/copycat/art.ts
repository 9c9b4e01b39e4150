import { words } from "@romp/shared/games/copycat/words";
import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

const { ink, cream, sun, coral, mint, sky, night } = PALETTE;

/** In the order of a choice, each where an arm points to pick it. An emblem fills a box of 24, and `key` is a turn. */
export const GONGS = [
  {
    name: words.star,
    emblem: "M12 1l3.3 7 7.7 1-5.6 5.3 1.4 7.7-6.8-3.8L5.2 22l1.4-7.7L1 9l7.7-1Z",
    color: sun,
    at: { x: 345, y: 372 },
    key: -Math.PI / 2,
    semitones: 0,
  },
  {
    name: words.moon,
    emblem: "M12 1.5A10.5 10.5 0 1 0 22 16 9 9 0 0 1 12 1.5Z",
    color: sky,
    at: { x: 400, y: 232 },
    key: 0,
    semitones: 3,
  },
  {
    name: words.leaf,
    emblem: "M22 2Q23 20 7 19l-3 4-2-2L15 8 5 15Q2 2 22 2Z",
    color: mint,
    at: { x: 880, y: 232 },
    key: Math.PI,
    semitones: 7,
  },
  {
    name: words.fish,
    emblem: "M1 12Q9 1 18 10l5-5v14l-5-5Q9 23 1 12ZM6 11a1.3 1.3 0 1 0 0-.1Z",
    color: coral,
    at: { x: 935, y: 372 },
    key: Math.PI / 2,
    semitones: 12,
  },
] as const;

function paintEmblem(pen: Pen, emblem: string, size: number): void {
  pen.at(-size / 2, -size / 2, 0, () => pen.flat(emblem, ink), size / 24);
}

export const gong = picture(72, (pen, index: number) => {
  const { emblem, color, key, at } = GONGS[index] ?? GONGS[0];
  pen.solid(oval(0, 0, 58), "#c98f45", undefined, 4);
  pen.trim(oval(0, 0, 47), color);
  paintEmblem(pen, emblem, 62);
  const keyX = at.x < 640 ? -50 : 50;
  pen.trim(slab(keyX, 42, 13, 13, 5), cream, 3);
  pen.at(keyX, 42, key, () => pen.line("M0 6V-6m-5 5l5-5 5 5", 3));
});

export const rays = picture(112, (pen) => {
  for (let ray = 0; ray < 12; ray++) pen.at(0, 0, (ray * Math.PI) / 6, () => pen.trim("M-20-66L0-106 20-66Z", cream));
});

/** One place in the sequence. -1 keeps its secret. */
export const tile = picture(28, (pen, index: number) => {
  const shown = GONGS[index];
  pen.trim(slab(0, 0, 22, 22, 9), shown?.color ?? night);
  if (shown) paintEmblem(pen, shown.emblem, 34);
  else pen.flat(oval(0, 6, 8, 6) + oval(-10, -3, 3.5) + oval(0, -8, 3.5) + oval(10, -3, 3.5), "#9d92dd");
});

export const arrow = picture(30, (pen) => pen.trim("M-22-9H0V-22L24 0 0 22V9H-22Z", cream, 4));

/** How far a player has got: the variant is ten times the length, plus the gongs done. */
export const beads = picture({ left: -70, top: -14, width: 140, height: 28 }, (pen, variant: number) => {
  const [length, done] = [Math.floor(variant / 10), variant % 10];
  pen.flat(slab(0, 0, 9 * length + 4, 12, 12), ink);
  for (let bead = 0; bead < length; bead++)
    pen.flat(oval(18 * bead - 9 * (length - 1), 0, bead < done ? 8 : 3.5), bead < done ? sun : "#9d92dd");
});

const COATS = { gold: { fur: "#ffbe4a", spots: "#c9722a" }, shadow: { fur: "#b79bff", spots: "#6a48c9" } };
export type Coat = keyof typeof COATS;
export const furOf = (coat: Coat): string => COATS[coat].fur;

export const catBody = picture({ left: -100, top: -80, width: 200, height: 160 }, (pen, coat: Coat) => {
  const { fur, spots } = COATS[coat];
  pen.pair(() => pen.solid(oval(56, 36, 36, 32), fur, () => pen.flat(oval(68, 26, 8) + oval(74, 46, 5), spots)));
  pen.solid("M-42-72H42Q74 10 52 66H-52Q-74 10-42-72Z", fur, () => pen.flat(oval(0, 18, 32, 46), cream));
  pen.pair(() => pen.trim(`${oval(44, 62, 27, 13)}M38 74v-9m13 9v-9`, cream));
  pen.tube("M-42-52Q0-20 42-52", 11, "#2fc9a8");
  pen.trim("M0-42l15 16L0-8l-15-18Z", coral);
});

export const catTail = picture({ left: -16, top: -120, width: 100, height: 136 }, (pen, coat: Coat) => {
  pen.tube("M0 0Q62-4 48-56T62-102", 17, COATS[coat].fur);
  pen.line("M46-86Q50-100 62-102", 17, COATS[coat].spots);
});

export const catPaw = picture(32, (pen) => {
  pen.trim(oval(0, 0, 24), cream, 4.5);
  pen.flat(oval(0, 7, 10, 8) + oval(-12, -4, 4.5) + oval(0, -11, 4.5) + oval(12, -4, 4.5), "#ff8fae");
});

export const catHead = picture(112, (pen, look: `${Coat} ${"sly" | "wide" | "glad"}`) => {
  const { fur, spots } = COATS[look.startsWith("gold") ? "gold" : "shadow"];
  pen.pair(() => {
    pen.solid("M18-46L66-84Q80-50 68-16Z", fur, undefined, 4);
    pen.flat("M38-44L62-65Q67-48 63-30Z", "#ff8fae");
  });
  pen.solid("M0-56C50-56 74-26 76 2L88 16 72 22Q56 58 0 58T-72 22L-88 16-76 2C-74-26-50-56 0-56Z", fur, () => {
    pen.flat(oval(0, 36, 36, 24), cream);
    pen.line("M0-56v18M-18-54l3 13M18-54l-3 13", 7, spots);
  });
  pen.pair(() => {
    pen.line("M44 26l54-2M44 34l48 12", 2.5);
    if (look.endsWith("glad")) return pen.line("M16 0q16-22 32 0", 6);
    const isWide = look.endsWith("wide");
    pen.trim(isWide ? oval(32, -6, 19, 20) : "M12 2Q16-18 54-16Q50 14 12 2Z", "#c8ffd8");
    pen.flat(isWide ? oval(30, -4, 11, 13) : oval(32, -5, 4.5, 10), ink);
    if (isWide) pen.flat(oval(26, -10, 4), "#fff");
  });
  pen.trim("M-9 14H9L0 24Z", "#ff8fae", 3);
  pen.line("M-20 33Q-8 44 0 26Q8 44 20 33", 4);
});
