import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

export const SHORE_Y = 400;
export const SHALLOWS = "#86e6e4";

const { cream, sun, coral, mint, sky } = PALETTE;
const HORIZON_Y = 275;

function paintPalm(pen: Pen): void {
  pen.flat(oval(0, 6, 104, 17), "#fff");
  pen.flat("M-92 8Q0-44 92 8Q0 24-92 8Z", "#ffe6ab");
  pen.tube("M0 0Q-16-170 50-330", 24, "#c98d54");
  pen.line("M-12-60h18M-10-120h18M0-180l17 3M16-240l16 5", 3, "#8a5a3c");
  for (const turn of [-2.9, -2.2, -1.3, -0.5, 0.25]) {
    const leaf = (): void => pen.solid("M0 0Q70-52 150 14L112 8 104 20 76 4 64 16Z", "#3fbf74", undefined, 5);
    pen.at(50, -330, turn, leaf, 1, turn < -1.5 ? -1 : 1);
  }
  for (const x of [38, 64]) pen.solid(oval(x, -316, 13), "#8a5a3c", undefined, 3);
}

function paintIsland(pen: Pen): void {
  pen.flat("M-130 0Q-70-44 0-36T120 0Z", "#5fbf9a");
  pen.flat("M-15-30L-9-108H9L15-30Z", cream);
  pen.flat("M-14-46l1-16h26l1 16ZM-11-78l1-16h20l1 16ZM-13-120L0-136 13-120Z", coral);
  pen.flat(slab(0, -114, 8, 6, 0), sun);
}

function paintCastle(pen: Pen): void {
  pen.line("M0-62v-32", 3);
  pen.trim("M0-94l24 8-24 9Z", coral, 3);
  pen.solid("M-56 0l4-46h10v8h8v-8h10v14h4l2-36h10v8h16v-8h10l2 36h4v-14h10v8h8v-8h10l4 46Z", "#f2c574", undefined, 5);
  pen.flat("M-10-2v-12a10 10 0 0 1 20 0v12Z", "#a8753c");
}

/** A sunny beach between two palms. */
export function paintBeach(pen: Pen, view: Box): void {
  pen.wash(band(view.top, HORIZON_Y), -40, HORIZON_Y, ["#45b4ff", "#d5f4ff"]);
  pen.glow(960, 70, 170, "#fff6c0");
  pen.flat(oval(960, 70, 50), "#ffec8a");
  for (const [x, y] of [
    [330, 80],
    [1090, 200],
    [-260, 120],
    [1560, 90],
  ] as const) {
    pen.flat(slab(x, y, 84, 18, 18) + oval(x - 24, y - 18, 30), "#fff");
    pen.flat(oval(x - 24, y - 14, 30) + oval(x + 22, y - 20, 38, 34), "#fff");
  }
  pen.at(300, HORIZON_Y, 0, () => paintIsland(pen));
  pen.wash(band(HORIZON_Y, SHORE_Y + 40), HORIZON_Y, SHORE_Y, ["#1f9fe0", "#3cc8e6", SHALLOWS]);
  for (let x = -2000; x < 3200; x += 95) pen.line(`M${x} ${330 + 42 * Math.sin(x)}q10 6 20 0t20 0`, 3, "#ffffff77");
  const shore = `M-2000 ${SHORE_Y}${"q50 26 100 0".repeat(53)}`;
  pen.wash(`${shore}V4000H-2000Z`, SHORE_Y, 700, ["#ecc98a", "#ffe6ab", "#ffdf98"]);
  pen.line(shore, 11, "#fff");
  for (let x = -1000; x < 2300; x += 23) pen.flat(oval(x, 600 + 160 * Math.sin(x * x), 3, 2), "#dcae66");
  pen.at(640, 0, 0, () => pen.pair(() => pen.at(-640, 338, 0, () => paintPalm(pen), 0.8)));
  pen.at(90, 742, 0, () => paintCastle(pen), 0.8);
  pen.at(250, 705, 0.4, () =>
    pen.solid(
      oval(0, 0, 30),
      cream,
      () => {
        pen.flat("M0-30Q-44 0 0 30Q-18 0 0-30Z", coral);
        pen.flat("M0-30Q44 0 0 30Q18 0 0-30Z", sky);
      },
      4,
    ),
  );
  pen.at(440, 712, 0.3, () => pen.trim("M0-24L7-8 24-7 11 5 15 22 0 12-15 22-11 5-24-7-7-8Z", "#ff9a6b"));
  pen.at(880, 712, -0.2, () => {
    pen.trim("M0 14L-22-6Q0-32 22-6Z", "#ffc6dc");
    pen.line("M0 12V-14M0 12L-11-11M0 12L11-11", 2);
  });
  pen.at(1000, 716, 0.15, () =>
    pen.solid("M-24-24h48l-6 42h-36Z", mint, () => pen.flat(slab(0, -18, 26, 6, 0), sun), 4),
  );
}

export const boat = picture({ left: -50, top: -84, width: 100, height: 104 }, (pen) => {
  pen.trim("M2-76V-8H40ZM-4-62V-8H-32Z", cream, 2.5);
  pen.trim("M-42-2H44L30 14H-30Z", coral, 2.5);
});

export const gull = picture({ left: -40, top: -24, width: 80, height: 40 }, (pen) => {
  pen.tube("M-30-4Q-14-20 0 4Q14-20 30-4", 3, "#fff");
});

export const fish = picture(36, (pen) => {
  pen.trim("M-12 0L-30-13V13Z", sun, 3);
  pen.trim(oval(4, 0, 23, 14), "#ff9a4a", 3);
  pen.line("M15-3h.1", 6);
});

export const wavelet = picture({ left: -30, top: -8, width: 60, height: 16 }, (pen) =>
  pen.line("M-26 0q13 8 26 0t26 0", 4, "#ffffffaa"),
);
