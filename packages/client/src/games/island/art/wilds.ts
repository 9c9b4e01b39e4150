/** Rocks, and the small things that dress the ground and the water. */
import { oval, type Pen } from "../../../kit/index.ts";
import { type Art, dots, SHADOW, scallop } from "./art.ts";

function rock(up: number, outline: string, top: string, extra?: (pen: Pen) => void): Art {
  return {
    side: 72,
    up,
    down: 44,
    ink: "#454a78",
    draw(pen): void {
      pen.flat(oval(8, 16, 62, 25), SHADOW);
      pen.solid(outline, "#aab3cf", () => pen.flat(top, "#d3daec"), 10);
      extra?.(pen);
    },
  };
}

export const ROCKS: readonly Art[] = [
  rock(
    84,
    "M-54 12L-46 -38L-16 -76L26 -68L50 -28L55 14Q30 34 -6 32Q-40 30 -54 12Z",
    "M-50 -38L-16 -80L30 -70L22 -36L-14 -26Z",
    (pen) => pen.line("M22 -36L30 -6L20 10", 3, "#7d86ad"),
  ),
  rock(62, "M-55 10Q-54 -42 -14 -53Q38 -58 52 -8Q60 30 0 31Q-48 32 -55 10Z", oval(-10, -38, 38, 22), (pen) => {
    pen.trim(scallop(-14, -42, 24, 10, 7), "#7fd05f", 3);
    pen.solid("M24 30Q22 4 42 4Q62 6 62 28Q44 40 24 30Z", "#bcc4dc", undefined, 4);
  }),
  rock(
    108,
    "M-50 14L-40 -52L-10 -100L16 -92L28 -50L46 -40L55 14Q26 34 -4 32Q-36 30 -50 14Z",
    "M-44 -50L-10 -104L18 -94L0 -52L-20 -34Z",
    (pen) => pen.line("M28 -50L16 -16L22 6", 3, "#7d86ad"),
  ),
];

function small(draw: Art["draw"], ink?: string): Art {
  return { side: 34, up: 46, down: 20, ink, draw };
}

const tuft = (color: string): Art =>
  small((pen) =>
    pen.flat("M-13 2Q-14 -9 -21 -16Q-10 -14 -6 -5Q-6 -18 0 -26Q6 -16 6 -5Q11 -14 20 -15Q14 -8 13 2Q0 5 -13 2Z", color),
  );

const daisies = (petal: string): Art =>
  small((pen) => {
    for (const [x, y] of [
      [-14, -4],
      [13, -14],
      [9, 9],
    ] as const) {
      pen.flat(scallop(x, y, 6.4, 5.6, 5, x), petal);
      pen.flat(oval(x, y, 3), "#ffb62e");
    }
  });

const CLOVER = small((pen) =>
  pen.flat(dots(5, [-14, 0], [-6, 1], [-10, -6]) + dots(4, [12, -10], [19, -9], [15, -15]), "#59b84e"),
);

export const ON_GRASS: readonly Art[] = [
  tuft("#55b44c"),
  tuft("#55b44c"),
  tuft("#62c050"),
  tuft("#a9e873"),
  CLOVER,
  daisies("#ffffff"),
];

/** Wild flowers, which grow in drifts of one colour. */
export const IN_MEADOWS: readonly Art[] = ["#fff0a0", "#ffffff", "#ffc2dd", "#bfdcff"].map(daisies);

export const ON_SAND: readonly Art[] = [
  small((pen) => pen.flat(dots(2.6, [-16, 0], [4, -10], [14, 6]), "#e0bd7c")),
  small((pen) => pen.line("M-26 -6q12 -7 24 0t24 0M-12 8q10 -6 20 0", 3, "#ecd08f")),
  small((pen) => pen.flat(oval(-6, 0, 8, 5) + oval(10, 5, 4.5, 3), "#dcc08f")),
];

const lily = (pen: Pen): void => pen.trim("M0 0L22 -9A25 17 0 1 0 25 3Z", "#5fcb6a", 3);

export const ON_PONDS: readonly Art[] = [
  small(lily, "#2a8f78"),
  small((pen) => {
    lily(pen);
    pen.trim("M-16 -10L-9 -9L-4 -21L2 -9L10 -11Q8 3 -3 3Q-14 3 -16 -10Z", "#ffb3d6", 2.5);
  }, "#2a8f78"),
];

export const BUTTERFLY = small((pen) => {
  pen.pair(() => pen.trim("M0 0C4 -20 22 -16 14 -2C20 10 4 14 0 0Z", "#fff3a8", 2.5));
  pen.line("M0 -6V6", 3.5);
}, "#8a6a3a");

/** Waves, where there is no shader to draw them. */
export const CREST: Art = {
  side: 70,
  up: 14,
  down: 14,
  draw: (pen) => pen.line("M-62 -5q15 16 31 0q15 20 31 2q16 18 31 -2q16 14 31 0", 7, "#ffffff"),
};

export const GULL: Art = {
  side: 62,
  up: 34,
  down: 18,
  ink: "#5d76a8",
  draw(pen): void {
    pen.pair(() => pen.trim("M0 4Q20 -40 56 -6Q26 -14 0 12Z", "#ffffff", 3));
    pen.trim(oval(0, 5, 8, 9), "#ffffff", 3);
    pen.flat("M-3 7H3L0 15Z", "#ffb62e");
  },
};
