import { oval, PALETTE, slab } from "../../../kit/index.ts";
import { type Art, sceneryIn, spots, star, times } from "./art.ts";
import { backdrop, gradient, type Landscape, range, scatter } from "./landscape.ts";

const { coral, cream, ink, night, sun } = PALETTE;
const SNOW = "#f4f8ff";
const TIMBER = "#9a5a48";
const scenery = sceneryIn("#2b2f74");

function pine(needles: string, hasLights: boolean): Art {
  return scenery(240, 380, (pen) => {
    pen.solid(slab(0, -24, 14, 28, 5), TIMBER);
    for (let tier = 0; tier < 3; tier++) {
      const boughs = (): void => {
        const snow = (): void => pen.flat("M-99-170H99V-70Q56-40 36-66Q16-34-6-62Q-30-36-46-66Q-70-44-99-70Z", SNOW);
        pen.solid("M0-160Q40-70 108-10Q76 8 52-4Q26 14 0 0Q-26 14-52-4Q-76 8-108-10Q-40-70 0-160Z", needles, snow, 12);
        if (!hasLights) return;
        for (const [index, x] of [-58, -20, 22, 60].entries()) {
          const color = (index + tier) % 2 ? sun : "#ff8cc6";
          pen.glow(x, Math.abs(x) > 30 ? -26 : -20, 22, color);
          pen.flat(oval(x, Math.abs(x) > 30 ? -26 : -20, 7), color);
        }
      };
      pen.at(0, -44 - 104 * tier + 3 * tier ** 3, 0, boughs, 1 - 0.2 * tier);
    }
  });
}

const snowman = scenery(150, 180, (pen) => {
  pen.line("M-28-66-64-92m12 9-2-16M28-66 64-84m-12 6 14 6", 5, TIMBER);
  pen.solid(oval(0, -38, 43, 41), SNOW, () => pen.flat(spots(4, 0, -50, 0, -32), ink), 12);
  pen.solid(oval(0, -102, 30, 28), SNOW, () => pen.flat(spots(3.5, -10, -108, 10, -108), ink));
  pen.trim("M-28-84Q0-72 28-84V-73L24-72 28-46H14L12-69Q-10-66-28-73Z", coral);
  pen.trim("M-2-103 22-97-2-94Z", "#ff9d2e", 2.5);
  pen.trim("M-32-122H32v-8H20v-32H-20v32H-32Z", night);
});

const crystals = (color: string): Art =>
  scenery(170, 150, (pen) => {
    pen.glow(0, -66, 80, color);
    for (const turn of [-0.55, 0.5, 0]) {
      const facet = (): void => pen.flat("M0-130V0H-30V-130Z", "#ffffff70");
      pen.at(24 * turn, 0, turn, () => pen.solid("M-12 0-20-90 0-124 20-90 12 0Z", color, facet), turn ? 0.68 : 1);
    }
  });

const drift = scenery(90, 34, (pen) => pen.wash("M-42 2Q-26-30-4-20Q20-34 42 2Z", -26, 2, ["#fff", "#d3defc"]));
const sapling = scenery(60, 64, (pen) => {
  pen.trim("M0-58 15-30H9L24-2H-24L-9-30H-15Z", "#2f9c95", 3);
  pen.flat("M0-55 10-36 0-40-10-36Z", SNOW);
});

const lantern = scenery(130, 220, (pen) => {
  pen.flat(oval(0, 0, 60, 13), "#ffe9a060");
  pen.glow(0, -152, 64, "#ffe08a");
  pen.tube("M0 0V-130", 3, night);
  pen.trim("M-11-132-16-170H16L11-132Z", "#fff3b8");
  pen.trim("M-22-170 0-188 22-170Z", night);
});

const cabin = scenery(400, 320, (pen) => {
  pen.solid(slab(84, -240, 20, 50, 4), "#7d76b8");
  const logs = (): void =>
    pen.line(
      times(9, (index) => `M-150 ${-26 * index}H150`),
      3,
      "#5f3040",
    );
  pen.solid("M-140 2V-140L0-260 140-140V2Z", TIMBER, logs, 14);
  pen.solid("M0-300 188-140Q186-108 150-120L0-240-150-120Q-186-108-188-140Z", SNOW, undefined, 10);
  pen.trim("M-26 2V-66a26 26 0 0 1 52 0V2Z", coral);
  pen.pair(() => {
    pen.glow(84, -70, 62, "#ffe08a");
    pen.trim(slab(84, -70, 24, 24, 5), "#ffe78f");
    pen.line("M84-94V-46M60-70H108", 3.5);
  });
  pen.trim(oval(0, -160, 18), "#ffe78f");
});

const aurora = backdrop(760, 220, (pen) => {
  for (let x = -370; x < 370; x += 2) {
    const foot = -50 + 26 * Math.sin(x / 75) + 10 * Math.sin(x / 31);
    const top = foot - 100 - 22 * Math.sin(x / 13) * Math.sin(x / 47);
    // It fades to nothing at both ends, where it repeats.
    const strength = Math.cos((x / 370) * (Math.PI / 2));
    const alpha = (most: number): string =>
      Math.round(most * strength)
        .toString(16)
        .padStart(2, "0");
    pen.wash(`M${x} ${top}h4V${foot}h-4Z`, top, foot, [
      "#b07cff00",
      `#8f9cff${alpha(24)}`,
      `#5dffc4${alpha(90)}`,
      "#5dffc400",
    ]);
  }
  const twinkle = (index: number): string => {
    const size = 1.5 + 4 * scatter(index, 2) ** 3;
    return star(740 * scatter(index) - 370, -210 * scatter(index, 1), size, size / 3, 4);
  };
  pen.flat(times(70, twinkle), cream);
});

const summits = range(200, (pen) => {
  for (const [index, x] of [60, 270, 470, 660, 860].entries()) {
    const summit = (): void => {
      pen.wash("M-190 20-70-110-48-118 0-192 60-112 78-106 190 20Z", -190, 0, ["#5d5fc4", "#8f9ce8"]);
      pen.flat("M-48-118 0-192 60-112 32-124 20-98 0-126-24-100-28-124Z", "#e3ebff");
      pen.flat("M0-192 60-112 78-106 190 20H30L4-70 16-130Z", "#241a4a30");
    };
    pen.at(x, 0, 0, summit, 0.62 + 0.38 * scatter(index, 5));
  }
});

const forest = range(110, (pen) => {
  const fir = (index: number): string => `M${index * 12.5} ${-62 - 30 * scatter(index)}l15 56h-30Z`;
  pen.wash(times(80, fir), -90, -20, ["#353f94", "#6674cc"]);
  pen.wash("M-2 20V-42Q150-58 300-44T620-46T1002-42V20Z", -56, 0, ["#b5c2f5", "#9dabee"]);
});

export const peaks: Landscape = {
  sky: gradient("#171247", night, "#4f4fb5", "#a67fdb"),
  light: backdrop(240, 240, (pen) => {
    pen.glow(0, -130, 90, "#b9c4ff");
    pen.flat(oval(0, -130, 28), cream);
    pen.flat(oval(-9, -138, 6) + oval(10, -122, 8) + oval(8, -144, 3), "#e6dcd8");
  }),
  drift: aurora,
  ranges: [summits, forest],
  haze: 0x9dabee,
  ground: [0xe2eaff, 0xd6e0fd],
  road: [0x9fdcf2, 0x92d2ee],
  kerb: [0x4b4fb0, 0xff8cc6],
  verge: [drift, sapling, drift],
  low: [snowman, crystals("#7fe6ff"), crystals("#d6a3ff")],
  tall: [pine("#238a86", false), pine("#2a7396", false), pine("#238a86", true)],
  landmark: cabin,
  marker: lantern,
};
