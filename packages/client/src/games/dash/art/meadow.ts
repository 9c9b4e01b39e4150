import { oval, PALETTE, type Pen, slab } from "../../../kit/index.ts";
import { type Art, puff, sceneryIn, spots, times } from "./art.ts";
import { backdrop, gradient, type Landscape, range, scatter } from "./landscape.ts";
import { pennant } from "./trackside.ts";

const { coral, cream, sky, sun } = PALETTE;
const BARK = "#a8683f";
const LEAF = "#3fb45c";
const scenery = sceneryIn("#1f5a48");

function tree(crown: string, light: string, fruit: string): Art {
  return scenery(270, 320, (pen) => {
    pen.solid("M-30 2Q-14-20-15-130H15Q14-20 32 2Q0 10-30 2Z", BARK, () => pen.line("M-3-20V-55M5-70V-95", 3));
    const leaves = (): void => {
      pen.flat(puff(-26, -236, 62, 46, 8), light);
      pen.line("M30-160q14 14 30 0M-66-165q12 12 26 0M44-232q12 12 26 0", 4, "#1f5a4850");
    };
    pen.solid(puff(0, -200, 108, 88, 11), crown, leaves, 16);
    pen.trim(spots(9, -62, -198, 8, -250, 66, -196, -8, -168), fruit, 3);
  });
}

function daisy(pen: Pen, x: number, y: number, size: number, petal: string, heart: string): void {
  pen.trim(puff(x, y, size, size, size > 15 ? 12 : 6), petal, size > 15 ? 3.5 : 2);
  pen.flat(oval(x, y, size * 0.6), heart);
}

const poplar = scenery(130, 390, (pen) => {
  pen.solid(slab(0, -35, 10, 38, 5), BARK);
  const leaves = (): void => pen.line("M0-60V-250M0-120l-24-28M0-170l22-26M0-210l-16-20", 4, "#1f5a4860");
  pen.solid("M0-380C50-320 92-50 0-50S-50-320 0-380Z", "#2fa868", leaves, 14);
});

const bush = scenery(150, 90, (pen) => {
  pen.solid(puff(0, -36, 58, 28, 9), LEAF, undefined, 10);
  for (const [index, x] of [-34, 0, 32].entries()) daisy(pen, x, -36 - 14 * (index % 2), 7, cream, sun);
});

const sunflowers = scenery(140, 160, (pen) => {
  for (const [index, y] of [-92, -122, -74].entries()) {
    const x = 35 * (index - 1);
    pen.tube(`M${x / 2} 0Q${x} -40 ${x} ${y}`, 3, LEAF);
    pen.trim(`M${x * 0.8} -28q6-26 28-20q-4 24-28 20Z`, LEAF);
    daisy(pen, x, y, 22, sun, "#8a4b2c");
  }
});

const toadstool = scenery(110, 100, (pen) => {
  pen.solid("M-14-50Q-24 4 0 3T14-50Z", cream);
  pen.solid("M-48-44C-48-106 48-106 48-44Q0-30-48-44Z", coral, () =>
    pen.flat(spots(9, -26, -60, 4, -78, 26, -54), cream),
  );
});

const flowers = (petal: string, heart: string): Art =>
  scenery(70, 46, (pen) => {
    pen.flat("M-24 0-30-20-14-8-10-30 0-8 10-26 14-6 30-18 24 0Z", "#36a851");
    daisy(pen, -13, -26, 8, petal, heart);
    daisy(pen, 15, -18, 7, petal, heart);
  });

const windmill = scenery(380, 480, (pen) => {
  pen.solid("M-78 0-48-270H48L78 0Q0 14-78 0Z", cream, () => pen.flat("M-90-100H90v-34H-90Z", coral), 18);
  pen.solid("M-62-265Q-50-340 0-350Q50-340 62-265Z", coral, undefined, 12);
  pen.trim("M-20 5V-44a20 20 0 0 1 40 0V5Z", BARK);
  pen.trim(oval(0, -178, 15), sky);
  for (let sail = 0; sail < 4; sail++) {
    pen.at(0, -285, 0.5 + (sail * Math.PI) / 2, () => {
      pen.solid("M0-40V-178H46L34-40Z", "#fff", () => pen.line("M0-75H50M0-110H50M0-145H50", 3));
      pen.tube("M0 0V-180", 4, BARK);
    });
  }
  pen.trim(oval(0, -285, 13), sun);
});

const clouds = backdrop(760, 150, (pen) => {
  for (const [index, x] of [-270, -10, 250].entries()) {
    const cloud = "M-70 0a20 20 0 0 1 6-39a28 28 0 0 1 44-18a34 34 0 0 1 62 14a22 22 0 0 1 22 43Z";
    pen.at(x, -20 - 70 * (index % 2), 0, () => pen.wash(cloud, -50, 0, ["#fff", "#fff", "#d5edff"]), 1 - index / 5);
  }
  pen.at(130, -50, 0.08, () => {
    pen.flat("M-6 0C-46-40-22-66 0-66S46-40 6 0Z", coral);
    pen.flat("M-2 0C-20-40-10-66 0-66S20-40 2 0Z", cream);
    pen.line("M-5 0-4 8M5 0 4 8", 1, BARK);
    pen.flat(slab(0, 11, 5, 4, 2), BARK);
  });
});

const mountains = range(190, (pen) => {
  for (const [index, x] of [90, 330, 560, 800].entries()) {
    const mountain = (): void => {
      pen.wash("M-230 20-22-172Q0-190 22-172L230 20Z", -180, 0, ["#79a8ec", "#bfe6f7"]);
      pen.flat("M-62-135-22-172Q0-190 22-172L62-135 34-141 18-122-4-142-30-124-40-141Z", "#f4fbff");
      pen.flat("M6-181 22-172 230 20H50L14-70 30-110Z", "#4b6fd022");
    };
    pen.at(x, 0, 0, mountain, 1 - 0.27 * (index % 2) - 0.04 * index);
  }
});

const hills = range(120, (pen) => {
  pen.wash("M-2 20V-66Q120-116 270-72T540-74T800-68T1002-66V20Z", -100, 0, ["#6fcf8e", "#b5ecc0"]);
  const copse = (index: number): string => oval(1000 * scatter(index), -52 - 14 * scatter(index, 1), 7, 10);
  pen.flat(times(34, copse), "#48b57c");
  pen.wash("M-2 20V-44Q150-22 300-50T620-46T1002-44V20Z", -66, 0, ["#7fd870", "#b6eb9e"]);
});

export const meadow: Landscape = {
  sky: gradient("#2f9bf5", sky, "#d8f6ff"),
  light: backdrop(240, 240, (pen) => {
    pen.glow(0, -120, 120, "#fff8c9");
    pen.flat(oval(0, -120, 32), "#fff7b8");
  }),
  drift: clouds,
  ranges: [mountains, hills],
  haze: 0xb6eb9e,
  ground: [0x62cc55, 0x59c350],
  road: [0xf6d596, 0xf0cb88],
  kerb: [0xfff6e5, 0xff6b5e],
  verge: [flowers(cream, sun), flowers("#ff8cc6", cream), flowers(sun, coral)],
  low: [bush, sunflowers, toadstool, bush],
  tall: [tree(LEAF, "#74d669", coral), tree("#ff9fcb", "#ffc6e0", cream), poplar, tree("#8fd04a", "#b9e666", sun)],
  landmark: windmill,
  marker: pennant(coral),
};
