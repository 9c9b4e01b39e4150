import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

const { ink, cream, sun } = PALETTE;
const [WOOD, RED, ROOF] = ["#c98a4f", "#e2503f", "#6b5a8e"];

export const MILL = { x: 1130, y: 142 } as const;

function paintTree(pen: Pen, x: number, size: number): void {
  const paint = (): void => {
    pen.trim(slab(0, -22, 8, 24, 3), "#8a5a3c");
    pen.solid("M-30-36a26 26 0 01-14-44a30 30 0 0146-26a28 28 0 0142 30a24 24 0 01-14 40Z", "#48ad62");
  };
  pen.at(x, 292, 0, paint, size);
}

/** A farm on a bright morning: patchwork hills, a track for the herds, and a fence to watch from. */
export function paintFarm(pen: Pen, view: Box): void {
  const across = (gap: number, paint: (x: number, index: number) => void): void => {
    for (let index = Math.floor(view.left / gap) - 1; index * gap < view.left + view.width + gap; index++)
      paint(index * gap, index);
  };
  pen.wash(band(view.top, 300), -40, 260, ["#47b2f5", "#a5e2ff", "#fff3cf"]);
  pen.glow(330, 120, 170, "#fff6c0");
  pen.flat(oval(330, 120, 44), "#fff0a0");
  across(610, (x) => pen.flat(oval(x + 90, 290, 400, 105), "#9fd3c0"));
  across(380, (x, index) => {
    const hill = oval(x, 320, 300, index % 2 ? 95 : 115);
    pen.flat(hill, index % 2 ? "#f3d56a" : "#8fd06e");
    pen.raw((ctx) => {
      ctx.clip(new Path2D(hill));
      for (let row = -8; row <= 8; row++)
        pen.line(`M${x + 22 * row} 200q${16 * row} 30 ${26 * row} 110`, 5, "#ffffff30");
    });
  });
  pen.solid(`M${MILL.x - 44} 292l18-150h52l18 150Z`, cream);
  pen.solid(`M${MILL.x - 34} 146q34-66 68 0Z`, RED);
  pen.trim(`M${MILL.x - 13} 292v-30a13 13 0 0126 0v30Z`, WOOD);
  for (const [index, x] of [-90, 30, 250, 330, 930, 1010, 1270, 1400].entries())
    paintTree(pen, x, index % 2 ? 0.7 : 0.9);
  pen.wash(band(288), 288, 720, ["#7cc95c", "#69bf55", "#8ad968"]);
  pen.wash(band(322, 452), 322, 452, ["#dba968", "#ecc588"]);
  across(67, (x, index) => {
    pen.flat(oval(x, 320, 44, 9), "#7ac85b");
    pen.flat(oval(x + 20, 392 + 44 * Math.sin(index * 2.4), 9, 3.5), "#c4904f");
  });
  for (const y of [480, 508]) pen.flat(band(y - 6, y + 6), "#a8703f");
  across(96, (x) => pen.wash(`M${x + 22} 532v-62l10-10 10 10v62Z`, 460, 532, ["#dba265", WOOD]));
  across(43, (x, index) => {
    const y = 630 + 78 * Math.sin(index * 2.4);
    if (index % 2) return pen.line(`M${x - 6} ${y - 9}l5 9 2-13 3 13 6-9`, 3, "#4fa648");
    pen.flat(oval(x, y, 9, 4) + oval(x, y, 4, 8), "#ffffffd0");
    pen.flat(oval(x, y, 3.5), sun);
  });
}

export const sails = picture(92, (pen) => {
  for (let arm = 0; arm < 4; arm++) {
    pen.at(0, 0, (arm * Math.PI) / 2, () => {
      pen.trim("M0-20h24v-62H0Z", "#fff", 3);
      pen.line("M0 0v-82M0-41h24M0-61h24", 3);
    });
  }
  pen.trim(oval(0, 0, 8), WOOD);
});

export const cloud = picture({ left: -90, top: -50, width: 180, height: 70 }, (pen) =>
  pen.flat("M-66 16a18 18 0 010-36h10a32 32 0 0160-6a24 24 0 0142 10h20a16 16 0 010 32Z", "#fff"),
);

/** It has a porch at each end, and arrows that show the way in and the way out. */
export const barn = picture({ left: -240, top: -300, width: 480, height: 310 }, (pen) => {
  pen.pair(() => {
    pen.solid("M130 0V-215l85 30V0Z", "#c23f36");
    pen.trim("M160-2V-120q25-50 50 0V-2Z", ink);
    pen.tube("M130-218l98 36", 13, ROOF);
  });
  pen.solid("M-145 0V-185L-95-250 0-282 95-250 145-185V0Z", RED, () => {
    for (let x = -120; x < 145; x += 30) pen.line(`M${x} 0V-290`, 3, "#b8392f");
  });
  pen.tube("M-154-176L-97-252 0-285 97-252 154-176", 14, ROOF);
  pen.pair(() => {
    pen.trim("M0-2V-130H84V-2Z", "#b8392f");
    pen.line("M6-8V-124H78V-8ZL78-124M6-124L78-8", 8, cream);
  });
  pen.trim(oval(0, -190, 40), cream, 5);
  pen.print("?", 0, -186, 64);
  for (const x of [-185, 185]) pen.at(x, -80, 0, () => pen.trim("M-22-9H0v-14L24 0 0 23V9h-22Z", sun));
});

export const signboard = picture({ left: -112, top: -82, width: 224, height: 164 }, (pen) => {
  pen.solid(slab(0, 0, 104, 74, 18), WOOD);
  pen.trim(slab(0, 0, 91, 61, 10), "#bfe9ff");
  pen.letters("?", 66, -26, 56, sun);
});

/** What a player holds up: its back until the count, and then their number. */
export const card = picture(44, (pen, look: "back" | `${"front" | "right"} ${string}`) => {
  const [side, numeral] = look.split(" ");
  pen.trim(slab(0, 0, 33, 25, 9), side === "back" ? PALETTE.dusk : side === "right" ? PALETTE.mint : cream, 4.5);
  if (numeral) pen.print(numeral, 0, 2, 46);
  else pen.flat(oval(-14, 0, 5) + oval(0, 0, 5) + oval(14, 0, 5), cream);
  if (side !== "right") return;
  pen.trim(oval(29, -22, 13), cream, 3);
  pen.line("M23-22l5 5 8-10", 4, ink);
});
