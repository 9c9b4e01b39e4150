/** Each obstacle's outline tells its move: low and pointing up, high and pointing down, or solid from the ground. */
import { oval, PALETTE, slab } from "../../../kit/index.ts";
import { type Art, star, times } from "./art.ts";

const { coral, cream, dusk, ink, sun } = PALETTE;
const NEAREST_M = 8;
const SHADOW = `${ink}40`;
const LANE_CENTRES = [-100, 0, 100];

export const hurdle: Art = {
  width: 340,
  height: 74,
  nearestM: NEAREST_M,
  draw(pen) {
    pen.flat(slab(0, 2, 164, 8, 8), SHADOW);
    for (const x of [-152, -50, 50, 152]) pen.trim(slab(x, -18, 6, 21, 3), cream, 4);
    const stripes = times(11, (index) => `M${index * 32 - 180} 0l30-50h16l-30 50Z`);
    pen.solid(slab(0, -25, 162, 13, 6), cream, () => pen.flat(stripes, coral), 4);
    for (const x of LANE_CENTRES) {
      pen.at(x, 0, 0, () => pen.solid("M0-68 30-34H13V-8H-13V-34H-30Z", sun, undefined, 4));
    }
  },
};

export const bar: Art = {
  width: 370,
  height: 160,
  nearestM: NEAREST_M,
  draw(pen) {
    pen.flat(slab(0, 2, 170, 5, 5), SHADOW);
    pen.pair(() => {
      pen.solid(slab(166, -68, 7, 70, 4), cream, undefined, 4);
      pen.solid(slab(166, -4, 15, 8, 5), dusk, undefined, 4);
      pen.solid(oval(166, -144, 11), sun, undefined, 4);
    });
    const teeth = times(3, () => "h-18l-35 26-35-26h-18");
    pen.solid(`M-159-136H159V-90${teeth}Z`, "#2f8cff", undefined, 6);
    for (const x of LANE_CENTRES) {
      pen.at(x * 1.06, 0, 0, () => pen.trim("M0-74 26-102H11V-127H-11V-102H-26Z", cream));
    }
  },
};

/** One lane wide. Its arrows point to where there is room: left (−1), right (1) or both (0). */
function wall(way: -1 | 0 | 1): Art {
  const mortar = times(5, (row) => {
    const y = -26 * row;
    return `M-50 ${y}H50${row % 2 ? `M-18 ${y}v-26M18 ${y}v-26` : `M0 ${y}v-26M-36 ${y}v-26M36 ${y}v-26`}`;
  });
  return {
    width: 116,
    height: 156,
    nearestM: NEAREST_M,
    draw(pen) {
      pen.flat(slab(0, 2, 57, 9, 9), SHADOW);
      pen.trim("M-49-128-42-149H42L49-128Z", "#c9a8ff", 4.5);
      pen.solid(slab(0, -65, 49, 66, 4), "#8b5cf0", () => pen.line(mortar, 2.5, "#5f3cc0"), 6);
      const arrow = way ? "M38 0 6-28V-12H-32V12H6V28Z" : "M42 0 14-26V-10H-14V-26L-42 0-14 26V10H14V26Z";
      pen.at(0, -72, 0, () => pen.trim(arrow, cream, 4), way || 1);
    },
  };
}

export const WALLS = { left: wall(-1), either: wall(0), right: wall(1) };

export const coin: Art = {
  width: 50,
  height: 50,
  nearestM: NEAREST_M,
  draw(pen) {
    pen.flat(oval(0, -24, 21), "#f59e1b");
    pen.flat(oval(-1, -25, 16.5), sun);
    pen.flat(star(-1, -25, 12, 5.5, 5), "#fff8d0");
    pen.line(oval(0, -24, 21), 3.2);
  },
};
