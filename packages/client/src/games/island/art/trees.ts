import { oval, type Pen } from "../../../kit/index.ts";
import { type Art, dots, SHADOW, scallop, times } from "./art.ts";

const INK = "#27504f";
const BARK = "#b9784a";

function trunk(pen: Pen, height: number): void {
  pen.solid(`M-17 ${-height}Q-14 -24 -32 4Q-16 14 -6 8Q4 18 14 8Q24 12 32 3Q14 -24 17 ${-height}Z`, BARK, () =>
    pen.line("M-4 -12q2 -18 -1 -34M8 -34v-20", 3, "#8f5638"),
  );
}

function leafy(leaf: string, light: string, dark: string, fruit?: string): Art {
  return {
    side: 122,
    up: 280,
    down: 52,
    ink: INK,
    draw(pen): void {
      pen.flat(scallop(16, 6, 92, 36, 12), SHADOW);
      trunk(pen, 100);
      const clump = (x: number, y: number, rx: number, ry: number, color: string, gleam: string): void =>
        pen.solid(
          scallop(x, y, rx, ry, 10, x),
          color,
          () => {
            pen.flat(scallop(x - rx * 0.2, y - ry * 0.4, rx * 0.66, ry * 0.52, 8, y), gleam);
            pen.line(`M${x - 30} ${y + 20}q8 10 17 1M${x + 12} ${y + 10}q8 10 17 1`, 4, dark);
          },
          10,
        );
      clump(46, -126, 58, 48, leaf, leaf);
      clump(-46, -128, 58, 48, leaf, light);
      clump(2, -192, 74, 66, leaf, light);
      if (!fruit) return;
      for (const [x, y] of [
        [-62, -112],
        [54, -108],
        [30, -190],
      ] as const) {
        pen.trim(oval(x, y, 12), fruit);
        pen.flat(oval(x - 4, y - 4, 3.5), "#ffffffb0");
      }
    },
  };
}

const PINE: Art = {
  side: 104,
  up: 300,
  down: 44,
  ink: INK,
  draw(pen): void {
    pen.flat(oval(16, 6, 82, 33), SHADOW);
    trunk(pen, 70);
    for (const [hem, half, rise] of [
      [-66, 92, 130],
      [-132, 72, 112],
      [-196, 50, 96],
    ] as const) {
      const fringe = times(4, (index) => `q${-half / 4} 26 ${-half / 2} ${[8, 3, -3, -8][index]}`);
      pen.solid(
        `M0 ${hem - rise}Q${half * 0.4} ${hem - rise * 0.4} ${half} ${hem}${fringe}Q${-half * 0.4} ${hem - rise * 0.4} 0 ${hem - rise}Z`,
        "#2fa878",
        () =>
          pen.flat(
            `M0 ${hem - rise}L${-half} ${hem - 6}Q${-half * 0.4} ${hem + 4} ${-half * 0.15} ${hem - 16}Z`,
            "#4cc48a",
          ),
        9,
      );
    }
  },
};

export const PALM: Art = {
  side: 160,
  up: 312,
  down: 48,
  ink: INK,
  draw(pen): void {
    pen.flat(scallop(34, 8, 70, 24, 7) + oval(0, 4, 30, 12), SHADOW);
    pen.solid("M-22 4Q-16 -120 10 -208L32 -202Q12 -110 22 4Q0 16 -22 4Z", "#dba362", () =>
      pen.line(
        times(7, (ring) => `M${-24 + ring * ring * 0.5} ${-22 - ring * 26}q24 14 50 2`),
        3.5,
        "#a9703f",
      ),
    );
    const frond = (radians: number, color: string, flip: number): void =>
      pen.at(
        20,
        -210,
        radians * flip,
        () => {
          pen.solid("M0 0C24 -50 104 -50 130 24L104 6L98 18L78 -2L68 12L50 -4L38 10Z", color, undefined, 6);
          pen.line("M10 -6Q62 -40 112 0", 3, "#2c9058");
        },
        flip,
      );
    for (const flip of [-1, 1]) frond(0.6, "#35b060", flip * 0.85);
    for (const flip of [-1, 1]) frond(-0.75, "#6bd960", flip * 0.8);
    for (const flip of [-1, 1]) frond(-0.05, "#4cc75e", flip);
    for (const [x, y] of [
      [6, -198],
      [34, -196],
      [20, -186],
    ] as const)
      pen.trim(oval(x, y, 13), "#9a6038");
    pen.flat(dots(3, [2, -202], [31, -201], [16, -190]), "#ffffff70");
  },
};

const OAK = leafy("#46b95a", "#74d762", "#2f9450");
const APPLE = leafy("#5cc552", "#8fe066", "#3a9c48", "#ff6b5e");
const BLOSSOM = leafy("#ff9fcb", "#ffc6e0", "#e577ad");

/** Neighbours in this list grow next to each other, so that a wood has a character. */
export const TREES: readonly Art[] = [PINE, PINE, PINE, OAK, OAK, APPLE, BLOSSOM, BLOSSOM];
