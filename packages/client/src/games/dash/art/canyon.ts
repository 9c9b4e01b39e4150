import { oval, PALETTE, type Pen, slab } from "../../../kit/index.ts";
import { puff, sceneryIn, spots, times } from "./art.ts";
import { backdrop, gradient, type Landscape, range } from "./landscape.ts";
import { pennant } from "./trackside.ts";

const { cream, mint, sun } = PALETTE;
const CACTUS = "#3dbb84";
const RIB = "#1f7d62";
const BLOOM = "#ff7ab8";
const scenery = sceneryIn("#6b2748");

function rock(pen: Pen, d: string, depth = 16): void {
  const strata = (): void => {
    const band = (y: number, thick: number): string => `M-260 ${y}q130 16 260 0t260 0v${thick}q-130-16-260 0t-260 0Z`;
    pen.flat(
      times(5, (index) => band(-70 - 84 * index, 26)),
      "#ffa66b",
    );
    pen.flat(
      times(6, (index) => band(-22 - 84 * index, 9)),
      "#c9533f",
    );
  };
  pen.solid(d, "#ea7448", strata, depth);
}

const saguaro = scenery(200, 290, (pen) => {
  pen.solid("M-10-84H-44Q-82-84-82-124V-176a18 18 0 0 1 36 0V-132Q-46-120-34-120H-10Z", CACTUS);
  pen.solid("M10-124H46Q82-124 82-162V-204a17 17 0 0 0-34 0V-170Q48-158 36-158H10Z", CACTUS);
  pen.solid("M-27 2V-240a27 27 0 0 1 54 0V2Q0 9-27 2Z", CACTUS, () => pen.line("M-9-10V-244M9-10V-244", 3, RIB), 10);
  pen.line("M-64-174V-126M65-202V-166", 3, RIB);
  pen.trim(puff(8, -268, 11, 9, 6), BLOOM, 3);
});

const hoodoo = scenery(220, 400, (pen) => {
  rock(pen, "M-92 2Q-56-60-58-140Q-30-190-42-240L-24-320H26L44-230Q36-180 62-130Q60-50 94 2Q0 16-92 2Z");
  rock(pen, "M-72-322Q-84-362-40-378L34-388Q82-372 74-330Q0-302-72-322Z", 10);
});

const butte = scenery(360, 310, (pen) =>
  rock(
    pen,
    "M-170 2-128-84-120-220Q-118-240-96-242H-50L-42-284Q-38-298-20-298H76Q98-296 100-274L116-100 170 2Q0 18-170 2Z",
  ),
);

const arch = scenery(500, 420, (pen) =>
  rock(
    pen,
    "M-236 2-196-130Q-200-330-90-388L70-404Q200-360 202-150L240 2Q170 14 100 2Q120-270 0-276T-104 2Q-170 14-236 2Z",
    22,
  ),
);

const boulders = scenery(160, 100, (pen) => {
  pen.solid("M-66 0-58-56-18-88 30-76 52-30 46 2Z", "#d9705a", () => pen.line("M-18-88-8-48 20-34", 3), 12);
  pen.solid("M18 5 26-26 54-34 74-12 70 5Z", "#f0946a");
});

const pricklyPear = scenery(130, 130, (pen) => {
  for (const turn of [-0.7, 0.55]) {
    pen.at(0, -40, turn, () => {
      pen.solid(oval(0, -38, 19, 28), CACTUS, () => pen.flat(spots(2, -7, -46, 7, -36, -3, -26), cream));
      pen.trim(puff(0, -70, 8, 7, 6), turn < 0 ? BLOOM : sun, 3);
    });
  }
  pen.solid(oval(0, -30, 26, 33), CACTUS, () => pen.flat(spots(2, -10, -40, 9, -44, 0, -26, -12, -16, 12, -20), cream));
});

const barrelCactus = scenery(60, 54, (pen) => {
  pen.solid(oval(0, -17, 21, 19), CACTUS, () => pen.line("M-7 0Q-14-18-5-36M7 0Q14-18 5-36", 2.5, RIB));
  pen.trim(puff(0, -38, 7, 5, 6), BLOOM, 2.5);
});

const dryGrass = scenery(70, 46, (pen) => pen.flat("M-16 0-32-26-10-12-12-42 0-14 12-38 11-12 32-24 16 0Z", "#c46a3a"));

const pebbles = scenery(70, 30, (pen) => {
  pen.trim("M-28 0-22-18-2-22 8 0Z", "#d9705a", 3);
  pen.trim("M10 3 15-9 27-8 31 3Z", "#ffb98a", 3);
});

function mesa(pen: Pen, x: number, width: number, height: number, colors: string[]): void {
  const [top, shoulder] = [-height, -height * 0.5];
  const outline = `M${-width - 80} 20L${-width - 10} ${shoulder}L${-width} ${top + 5}l6-5H${width - 6}l6 5L${width + 8} ${shoulder}L${width + 80} 20Z`;
  pen.at(x, 0, 0, () => {
    pen.wash(outline, top, 0, colors);
    pen.flat(
      `M${width * 0.5} ${top}H${width - 6}l6 5L${width + 8} ${shoulder}L${width + 80} 20H${width}Z`,
      "#5a207022",
    );
    pen.line(`M${-width + 3} ${top + 16}h${width * 1.3}M${-width * 0.4} ${top + 28}h${width * 1.3}`, 3, "#ffd9a030");
  });
}

const farMesas = range(170, (pen) => {
  for (const [index, width] of [70, 16, 100, 34, 12].entries()) {
    mesa(pen, 70 + 205 * index, width, 150 - 22 * (index % 3), ["#a9559f", "#ffa98a"]);
  }
});

const nearMesas = range(120, (pen) => {
  for (const [index, width] of [50, 22, 80].entries()) {
    mesa(pen, 170 + 330 * index, width, 104 - 14 * index, ["#d2566b", "#ff9f74"]);
  }
  pen.wash("M-2 20V-44Q150-62 300-46T620-48T1002-44V20Z", -60, 0, ["#f58d62", "#ffbd85"]);
});

export const canyon: Landscape = {
  sky: gradient("#6a48b8", "#e8679f", "#ff9d6b", "#ffe08a"),
  light: backdrop(340, 260, (pen) => {
    pen.glow(0, -115, 130, "#ffe9a0");
    pen.wash(oval(0, -115, 60), -175, -55, ["#fffbd8", sun]);
  }),
  drift: backdrop(760, 150, (pen) => {
    for (const [index, x] of [-260, 0, 260].entries()) {
      const y = -40 - 50 * (index % 2);
      pen.flat(slab(x, y, 90, 7, 7) + slab(x - 24, y - 11, 46, 7, 7) + slab(x + 44, y + 11, 60, 6, 6), "#ffd0b8a0");
    }
    pen.line("M110-110q7-7 12 1q5-8 12-1M140-94q5-5 9 1q4-6 9-1M92-88q5-5 9 1q4-6 9-1", 2, "#6b2748");
  }),
  ranges: [farMesas, nearMesas],
  haze: 0xffbd85,
  ground: [0xf39a50, 0xed904a],
  road: [0xfbd9b5, 0xf6cea8],
  kerb: [0x8a3f6b, 0x22b8b0],
  verge: [dryGrass, pebbles, barrelCactus],
  low: [boulders, pricklyPear],
  tall: [saguaro, hoodoo, butte, saguaro],
  landmark: arch,
  marker: pennant(mint),
};
