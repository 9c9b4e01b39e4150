import { type Box, band, oval, type Pen, slab } from "../../kit/index.ts";

/** From 0 to 1, in no pattern that the eye can find. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 57.3) * 913.7) % 1;
export const AUTUMN = ["#f08a3c", "#e4593f", "#f7bd45"] as const;
export const LEAF = "M-13 0Q0-12 13 0Q0 12-13 0Z";
/** Duller than any fruit. */
const TURNING = ["#a8793c", "#7f8a42", "#9c6238"];
const BARK = "#8a5a3c";

function paintFarm(pen: Pen, view: Box): void {
  for (let x = -1900; x < 3200; x += 640) pen.flat(oval(x, 500, 480, 125), "#e9b98f");
  pen.at(830, 392, 0, () => {
    pen.flat("M-44 14V-30L-30-54 0-68 30-54 44-30V14Z", "#d9705c");
    pen.line("M-48-28L-31-56 0-71 31-56 48-28M-15 14V-20H15V14L-15-20M15-20L-15 14", 4, "#fff0d8");
    pen.flat("M50 16V-52a15 15 0 0 1 30 0V16Z", "#cfa9a4");
  });
  for (let x = -1600; x < 3200; x += 820) pen.flat(oval(x, 550, 620, 135), "#d9c070");
  for (let index = Math.floor(view.left / 95); index * 95 < view.left + view.width + 95; index++) {
    const [x, y] = [index * 95 + 30 * scatter(index), 468 + 14 * Math.sin(index * 1.1)];
    pen.flat(slab(x, y, 3, 18, 1), "#b08560");
    pen.flat(
      oval(x, y - 26, 27, 23) + oval(x - 17, y - 14, 16) + oval(x + 17, y - 14, 16),
      ["#eea566", "#e58f70", "#f0c468"][Math.abs(index) % 3] ?? BARK,
    );
  }
  pen.wash(band(520), 520, 740, ["#b3cc5e", "#7fb24e"]);
  pen.line("M-4000 505H5280M-4000 528H5280", 6, "#f6e3c0");
  for (let x = Math.floor(view.left / 56) * 56; x < view.left + view.width; x += 56)
    pen.flat(`M${x} 548V494l6-8 6 8v54Z`, "#fff0d8");
}

function paintTrunk(pen: Pen): void {
  pen.tube("M0-250Q-60-290-120-400M4-270Q70-300 130-400", 22, BARK);
  pen.solid("M-58 4Q-28-14-28-70Q-34-220-22-400H22Q32-220 28-70Q28-14 60 4Q0 16-58 4Z", BARK, () =>
    pen.line("M-10-30v-60M10-110v-50M-8-230v-44", 3.5, "#6b4230"),
  );
  pen.trim(oval(0, -196, 11, 16), "#4a2c2c");
  pen.flat(oval(-4, -198, 3) + oval(4, -198, 3), "#ffe9a8");
}

/** A billow of leaves. */
function clump(x: number, y: number, rx: number, ry: number, seed: number): string {
  const LOBES = 13;
  const points = Array.from({ length: LOBES + 1 }, (_, lobe) => {
    const angle = (2 * Math.PI * (lobe + 0.5 * scatter(seed + (lobe % LOBES)))) / LOBES;
    return `${x + rx * Math.cos(angle)} ${y + ry * Math.sin(angle)}`;
  });
  return `M${points.join(`A${0.3 * rx} ${0.27 * rx} 0 0 1 `)}Z`;
}

/** Dark where the fruit hangs, so that it stands out, and turning to autumn above. */
function paintCanopy(pen: Pen, view: Box): void {
  const row = (gap: number, y: number, ry: number, colorOf: (index: number) => string): void => {
    for (let index = Math.floor(view.left / gap) - 2; index * gap < view.left + view.width + gap; index++) {
      const [x, middleY] = [index * gap + (Math.abs(y) % gap), y + 36 * scatter(index + y)];
      const leaves = (): void => {
        for (let leaf = 0; leaf < 14; leaf++) {
          const [dx, dy] = [gap * (scatter(index + 3 * leaf) - 0.5), 1.8 * ry * (scatter(y + index + leaf) - 0.5)];
          pen.at(x + dx, middleY + dy, leaf, () => pen.flat(LEAF, leaf % 2 ? "#fff3c433" : "#241a4a1c"));
        }
      };
      pen.solid(clump(x, middleY, 0.62 * gap, ry, index + y), colorOf(index), leaves, 10);
    }
  };
  pen.flat(band(view.top, 200), "#2f6644");
  row(235, 170, 62, (index) => (index % 2 ? "#3c7a4c" : "#47854c"));
  for (let y = 22; y > view.top - 110; y -= 120) row(250, y, 72, (index) => TURNING[Math.abs(index + y) % 3] ?? BARK);
}

export function paintOrchard(pen: Pen, view: Box): void {
  pen.wash(band(200, 540), 220, 470, ["#9fdcf0", "#fff0c4", "#ffdca0"]);
  pen.glow(420, 370, 170, "#fffbe0");
  pen.flat(oval(420, 370, 44), "#fffdf0");
  paintFarm(pen, view);
  for (const x of [-320, 170, 640, 1110, 1600]) pen.at(x, 556, 0, () => paintTrunk(pen), x === 640 ? 1.15 : 1, 1);
  paintCanopy(pen, view);
  for (let leaf = 0; leaf < 110; leaf++) {
    const [x, y] = [view.left + view.width * scatter(leaf), 575 + (view.top + view.height - 575) * scatter(leaf + 200)];
    pen.at(x, y, 0, () => pen.at(0, 0, leaf, () => pen.flat(LEAF, leaf % 2 ? "#d6c95c" : "#6fa046")), 0.9, 0.5);
  }
}
