/** What players build. */
import type { Piece } from "@romp/shared/games/island/land";
import { oval, type Pen, slab } from "../../../kit/index.ts";
import { type Art, SHADOW, scallop, times } from "./art.ts";

/** Whether a path or a bridge carries on to the north, east, south and west. */
type Joins = readonly [boolean, boolean, boolean, boolean];

/** One art for each of the 16 ways to join. The index's bits are north, east, south and west, lowest first. */
function joining(art: Omit<Art, "draw">, draw: (pen: Pen, joins: Joins) => void): Art[] {
  return Array.from({ length: 16 }, (_, bits) => ({
    ...art,
    draw: (pen) => draw(pen, [(bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0]),
  }));
}

/** A tile, set in and rounded where it ends. Where it joins it overlaps its neighbour, so that no seam shows. */
function patch([north, east, south, west]: Joins, inset: number, round: number): string {
  const [top, right] = [north ? -42 : inset - 40, east ? 52 : 50 - inset];
  const [bottom, left] = [south ? 42 : 40 - inset, west ? -52 : inset - 50];
  const [ne, se, sw, nw] = [north || east, south || east, south || west, north || west].map((joined) =>
    joined ? 0 : round,
  ) as [number, number, number, number];
  return `M${left + nw} ${top}H${right - ne}q${ne} 0 ${ne} ${ne}V${bottom - se}q0 ${se} ${-se} ${se}H${left + sw}q${-sw} 0 ${-sw} ${-sw}V${top + nw}q0 ${-nw} ${nw} ${-nw}Z`;
}

/** Three ways to lay a tile, each stone as its centre and half sizes, so that a long path does not visibly repeat. */
// biome-ignore format: one layout to a line
const COBBLES = [
  [[-17, -18, 25, 13], [27, -15, 15, 15], [-27, 16, 15, 14], [17, 19, 24, 12]],
  [[-25, -12, 18, 19], [19, -21, 22, 11], [-22, 23, 18, 8], [21, 13, 21, 16]],
  [[-28, -21, 14, 10], [2, -16, 12, 15], [31, -19, 12, 12], [-24, 14, 19, 16], [22, 18, 20, 13]],
] as const;
const STONE_COLORS = ["#fbe9cb", "#f3d9b4", "#fdeed6", "#f5d3b6", "#f8e2c0"];

export const PATHS = COBBLES.map((stones, layout) =>
  joining({ side: 56, up: 46, down: 50 }, (pen, joins) => {
    if (!joins[2]) pen.at(0, 5, 0, () => pen.flat(patch(joins, -2, 26), "#ad8763"));
    pen.flat(patch(joins, -2, 26), "#ddbb90");
    stones.forEach(([x, y, rx, ry], index) => {
      const stone = slab(0, 0, rx, ry, Math.min(rx, ry) - 1);
      const tilt = 0.09 * Math.sin(x + y);
      pen.at(x, y + 3.5, tilt, () => pen.flat(stone, "#c29c74"));
      pen.at(x, y, tilt, () => pen.flat(stone, STONE_COLORS[(index + 2 * layout) % STONE_COLORS.length] as string));
    });
  }),
);

export const BRIDGES = joining({ side: 62, up: 70, down: 68, ink: "#6b3f2e" }, (pen, joins) => {
  const [north, east, south, west] = joins;
  if (!south) {
    pen.flat(slab(4, 48, 52, 12, 6), SHADOW);
    for (const x of [-40, 40]) pen.flat(oval(x, 58, 15, 6), "#ffffff90");
    for (const x of [-40, 40]) pen.trim(slab(x, 46, 7, 12, 5), "#96603f", 3);
    pen.trim(slab(0, 41, 50, 7, 2), "#a86c43", 3);
  }
  pen.flat(patch(joins, 0, 4), "#8a5636");
  const runsEast = (east || west) && !(north && south);
  for (let plank = 0; plank < 4; plank++) {
    const board = runsEast ? slab(plank * 25 - 37.5, 0, 11, 39, 3) : slab(0, plank * 20 - 30, 49, 8.6, 3);
    pen.flat(board, plank % 2 ? "#e3a868" : "#efba7a");
  }
  pen.line(runsEast ? "M-39 -20v18M-11 6v20M37 -8v16" : "M-30 -30h24M8 -9h26M-20 30h22", 2, "#cb8d52");
  const rails = [!north && "M-48 -52H48", !east && "M48 -52V20", !south && "M-48 20H48", !west && "M-48 -52V20"];
  const corners = [
    [-47, -36, north && west],
    [47, -36, north && east],
    [-47, 36, south && west],
    [47, 36, south && east],
  ] as const;
  for (const rail of rails) if (rail) pen.line(rail, 10);
  for (const rail of rails) if (rail) pen.line(rail, 4.5, "#f7dfae");
  for (const [x, y, isInside] of corners) if (!isInside) pen.trim(slab(x, y - 12, 6.5, 15, 5), "#c98650", 3);
});

function flowerBed(petal: string, heart: string): Art {
  return {
    side: 56,
    up: 62,
    down: 38,
    ink: "#2c6a4a",
    draw(pen): void {
      pen.flat(oval(4, 16, 48, 19), SHADOW);
      pen.solid(
        scallop(0, 0, 41, 24, 10),
        "#3fb65c",
        () =>
          pen.line(
            times(3, (leaf) => `M${leaf * 22 - 28} 14q6 7 12 0`),
            3,
            "#2c9450",
          ),
        5,
      );
      for (const [x, y] of [
        [2, -36],
        [-27, -20],
        [29, -16],
        [-3, -4],
      ] as const) {
        pen.trim(scallop(x, y, 11, 10, 5, x), petal, 3);
        pen.flat(oval(x, y, 5.5), heart);
      }
    },
  };
}

const PINKS = flowerBed("#ff8cc6", "#fff3b0");
export const FLOWERS = [
  PINKS,
  flowerBed("#ffd23e", "#e8792e"),
  flowerBed("#ff6b5e", "#ffe27a"),
  flowerBed("#c9a2ff", "#fff6e5"),
  flowerBed("#ffffff", "#ffc42e"),
];

/** How high a lantern's flame is, in art units. */
export const FLAME_HEIGHT = 112;

export const LANTERN: Art = {
  shines: true,
  side: 44,
  up: 172,
  down: 22,
  ink: "#33266b",
  draw(pen): void {
    pen.flat(oval(8, 7, 32, 12), SHADOW);
    pen.solid("M-6 -90H6L7 -22Q19 -16 19 4Q0 15 -19 4Q-19 -16 -7 -22Z", "#6a58b8", undefined, 4);
    pen.trim("M-24 -134H24L17 -92H-17Z", "#ffd23e", 4);
    pen.flat(oval(0, -FLAME_HEIGHT, 10, 14), "#fffbe0");
    pen.trim(slab(0, -89, 20, 5, 4), "#6a58b8", 4);
    pen.trim(oval(0, -161, 6), "#ffd23e");
    pen.solid("M-33 -131Q-14 -140 -7 -156H7Q14 -140 33 -131Q0 -124 -33 -131Z", "#ff6b5e", undefined, 4);
  },
};

/** Each piece by itself, for keys and previews. */
export const SAMPLES: Record<Piece, Art> = {
  path: PATHS[0]?.[0] as Art,
  flowers: PINKS,
  lantern: LANTERN,
  bridge: BRIDGES[0b1010] as Art,
};
