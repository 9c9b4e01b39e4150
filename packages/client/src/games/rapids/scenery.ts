import { between, pick, seeded } from "@romp/shared/kit/index";
import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

/** Pixels to a metre. */
export const METRE = 40;
/** Midstream in each crew's channel, and the distance from there to a bank. */
export const CHANNEL = { xs: [335, 945], half: 240 } as const;
export const TILE = 360;
export const MAP = { x: 640, top: 200, bottom: 640 } as const;
export const FOAM = "#f2feff";

const GRASS = "#7cc860";
const { cream, ink, coral, sun } = PALETTE;

/** All that looks the same at every point of the river. What passes by is drawn over it. */
export function paintGorge(pen: Pen, view: Box): void {
  const strip = (x: number, half: number): string => slab(x, view.top + view.height / 2, half, view.height / 2 + 9, 0);
  pen.flat(band(view.top), GRASS);
  for (const x of CHANNEL.xs) {
    pen.wash(strip(x, CHANNEL.half + 10), 0, 720, ["#6fe0dc", "#4fcbdc"]);
    for (const half of [205, 160, 100]) pen.flat(strip(x, half), "#1668c830");
  }
}

/** One length of the right-hand cliff, in ledges. Each ends as it began, so that lengths join. */
export const cliff = picture({ left: -26, top: -1, width: 92, height: TILE + 2 }, (pen) => {
  const edge = (x: number, a: number, b: number): string =>
    `M${x} -9V10L${x - a} 50L${x + b} 105L${x - b} 150L${x + a} 215L${x - a} 270L${x - b} 320L${x} 350V369`;
  pen.line(edge(-6, 7, 4), 17, "#f2feff99");
  for (const [x, a, b, color] of [
    [0, 7, 4, "#b8573f"],
    [14, -5, 6, "#e08450"],
    [29, 6, -4, "#f5b774"],
    [45, -6, 5, GRASS],
  ] as const) {
    pen.flat(`${edge(x, a, b)}H70V-9Z`, color);
    pen.line(edge(x, a, b), x ? 2.5 : 4, x ? "#7a3a3a" : ink);
  }
  pen.line("M2 70l12 6M16 180l14-7M-2 290l13-5M22 20l8 5", 2.5, "#7a3a3a");
});

export const SIGHTS = ["pines", "tent", "oak", "ducks", "pines", "flowers", "oak"] as const;

export const sight = picture(70, (pen, kind: (typeof SIGHTS)[number]) => {
  if (kind === "pines") {
    for (const [x, y] of [
      [-16, 22],
      [18, 56],
    ] as const)
      pen.at(x, y, 0, () => {
        pen.trim(slab(0, 0, 5, 9, 2), "#8a5a3c");
        pen.solid("M0-84L20-52H11L28-28H18L34-4H-34L-18-28H-28L-11-52H-20Z", "#2f8a5c");
      });
  } else if (kind === "oak") {
    pen.trim(slab(0, 40, 8, 18, 3), "#8a5a3c");
    const blossom = (): void => pen.flat(oval(-16, -12, 4) + oval(14, -24, 4) + oval(18, 8, 4), "#ffb3d1");
    pen.solid("M-30 26C-58 20-52-18-32-20C-32-54 30-56 32-22C56-18 56 22 28 28Q0 42-30 26Z", "#48b06c", blossom);
  } else if (kind === "tent") {
    pen.solid("M-42 14L0-50 42 14Z", coral, () => pen.trim("M-13 14L0-22 13 14Z", ink));
    pen.tube("M-13 58L13 52M-13 52L13 58", 3, "#8a5a3c");
    pen.trim("M-10 48Q-14 36 0 24Q2 34 10 38Q14 52 0 52Z", sun, 3);
  } else {
    for (const [index, y] of [-36, 2, 36].entries()) {
      const duck = (): void => {
        pen.trim("M-20-6Q-8 0 4-4Q20 2 12 12Q-16 20-20-6Z", sun, 3);
        pen.trim("M16-14l12 4-12 4Z", "#ff8a4a", 2.5);
        pen.trim(oval(9, -11, 9), sun, 3);
        pen.flat(oval(11, -13, 2), ink);
      };
      const flower = (): void => {
        for (const turn of [0, 1, 2, 3, 4]) pen.at(0, 0, 1.257 * turn, () => pen.trim(oval(0, -9, 6), cream, 2));
        pen.trim(oval(0, 0, 5), sun, 2);
      };
      pen.at(index % 2 ? 14 : -8, y, 0, kind === "ducks" ? duck : flower, index ? 0.85 : 1.25);
    }
  }
});

export const ripple = picture({ left: -44, top: -36, width: 88, height: 72 }, (pen, water: "calm" | "white") => {
  if (water === "calm") return pen.line("M-14-24v34M4-6v34M18-16v12", 4, "#ffffff55");
  pen.line("M-22-30q-6 15 0 30t0 30M2-20q-6 12 0 24t0 24M24-30q-6 12 0 24", 5, "#f2feffaa");
});

/** The flood's crest, which rolls up the screen. */
export const wave = picture({ left: -130, top: -46, width: 260, height: 130 }, (pen) => {
  pen.wash("M-120 0H120L100 80H-100Z", 0, 80, ["#d8f8ffee", "#d8f8ff00"]);
  const random = seeded(4);
  for (const x of [-96, 96, -64, 64, -32, 32, 0]) {
    const curl = oval(x, Math.abs(x) / 6 - 10, between(random, 23, 29));
    pen.flat(curl, pick(random, [FOAM, "#ffffff"]));
    pen.line(`M${x - 11} ${Math.abs(x) / 6 - 4}a11 11 0 1 1 14 6`, 3.5, "#62b8e8");
  }
});

export const finish = picture({ left: -290, top: -200, width: 580, height: 250 }, (pen) => {
  for (const [index, color] of [coral, sun, PALETTE.mint, "#9a7bf0"].entries()) {
    const [rx, ry] = [250 - 15 * index, 184 - 15 * index];
    pen.line(`M${-rx} 0A${rx} ${ry} 0 0 1 ${rx} 0`, 15, color);
  }
  pen.flat(slab(0, 0, 250, 20, 0), cream);
  for (let square = 0; square < 25; square++) pen.flat(slab(20 * square - 240, square % 2 ? 10 : -10, 10, 10, 0), ink);
  pen.line(slab(0, 0, 250, 20, 0));
  pen.pair(() => pen.solid(oval(256, 0, 24, 30), "#b9824f"));
});

/** The whole race at a glance, on the ridge between the channels. */
export const map = picture({ left: -36, top: -44, width: 72, height: MAP.bottom - MAP.top + 80 }, (pen) => {
  const length = MAP.bottom - MAP.top;
  pen.trim(slab(0, length / 2 - 4, 31, length / 2 + 34, 22), cream, 4.5);
  for (const x of [-13, 13]) pen.line(`M${x} 0V${length}`, 9, "#62c8ff");
  for (let square = 0; square < 6; square++) pen.flat(slab(8 * square - 20, square % 2 ? -22 : -14, 4, 4, 0), ink);
  pen.line(slab(0, -18, 24, 8, 0), 2);
});
