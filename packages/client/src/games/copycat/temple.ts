import { type Box, band, oval, type Pen, picture, slab } from "../../kit/index.ts";

export const MOON = { x: 1095, y: 105 } as const;
const SHORE_Y = 500;
const [STONE, CARVED, WATER, RIPPLE] = ["#6470ad", "#46508f", "#17708f", "#8fe6ee"];

function paintFronds(pen: Pen, x: number, y: number, turn: number, size: number, color: string): void {
  for (const fan of [-1.1, 1.1, -0.55, 0.55, 0]) {
    const frond = (): void => {
      pen.trim("M0 0C-38-40-30-105 0-140C30-105 38-40 0 0Z", color, 3);
      pen.line("M0-8V-118M0-40l-15-20m15 20l15-20M0-72l-13-18m13 18l13-18", 2.5, "#0e3b4a88");
    };
    pen.at(x, y, turn + fan, frond, size);
  }
}

function paintTiers(pen: Pen): void {
  for (let tier = 0; tier < 5; tier++) {
    const [y, half] = [178 + 70 * tier, 215 + 62 * tier];
    const courses = (): void => {
      pen.flat(slab(640, y - 26, half, 9, 0), "#8591cc");
      for (let x = 650 - half; x < 620 + half; x += 62) pen.line(`M${x} ${y + 20}v-24h30v14h-14`, 4, CARVED);
      for (const x of [680 - half, 560 + half - 30 * (tier % 2)])
        pen.flat(oval(x, y - 32, 38, 13) + oval(x + 12, y - 18, 9, 16), "#3f9e7b");
    };
    pen.solid(slab(640, y, half, 36, 6), STONE, courses);
  }
  pen.trim("M505 490V300Q505 208 640 208T775 300V490Z", "#1c1750", 5);
  pen.glow(640, 350, 170, "#8a6bff");
  pen.solid(slab(640, 494, 530, 14, 5), "#8591cc");
}

/** A stepped temple in the jungle at night, behind the pool that the players stand over. */
export function paintTemple(pen: Pen, view: Box): void {
  const right = view.left + view.width;
  pen.wash(band(view.top, SHORE_Y), -40, 420, ["#130f3d", "#27307e", "#2f7fa0"]);
  for (let star = 0; star < 70; star++)
    pen.flat(oval(view.left + ((star * 397) % view.width), ((star * 131) % 290) - 40, 1 + (star % 3) / 2), "#fff6e5bb");
  pen.glow(MOON.x, MOON.y, 190, "#a9c8ff");
  pen.flat(oval(MOON.x, MOON.y, 64), "#fff8dc");
  pen.flat(oval(MOON.x - 22, MOON.y - 14, 13) + oval(MOON.x + 20, MOON.y + 24, 16), "#e9dfb8");
  for (const [y, color] of [
    [320, "#1d5078"],
    [410, "#17475f"],
  ] as const)
    for (let x = view.left; x < right + 90; x += 95) pen.flat(oval(x, y + 40 + 30 * Math.sin(x + y), 80, 105), color);
  pen.flat(band(SHORE_Y), WATER);
  pen.wash(band(SHORE_Y, 570), SHORE_Y, 570, ["#123c66", WATER]);
  paintTiers(pen);
  for (let ripple = 0; ripple < 26; ripple++)
    pen.line(`M${view.left + ((ripple * 263) % view.width)} ${535 + ((ripple * 67) % 220)}h46`, 3, `${RIPPLE}44`);
  for (const [x, y] of [
    [-30, 690],
    [150, 545],
    [1150, 548],
  ] as const) {
    pen.trim(`M${x} ${y}l30-8a38 13 0 1 0 6 12Z`, "#3fae7b", 3);
    pen.trim(`M${x - 12} ${y}q-20-4-18-20l11 6 7-14 7 14 11-6q2 16-18 20Z`, "#ffa8d4", 2.5);
  }
  for (const side of [-1, 1]) {
    const edge = 640 + side * 660;
    pen.tube(`M${edge} 500Q${edge + side * 40} 250 ${edge - side * 10} 20`, 26, "#4a3a66");
    paintFronds(pen, edge - side * 10, 0, Math.PI + side * 0.7, 1.25, "#1f7a68");
    paintFronds(pen, edge - side * 70, 512, -side * 0.1, 1.15, "#1f7a68");
    paintFronds(pen, edge + side * 20, 560, -side * 0.4, 1, "#2f9e74");
  }
  for (const [x, drop] of [
    [150, 190],
    [235, 110],
  ] as const) {
    pen.line(`M${x} ${view.top}V${drop}`, 4, "#2f9e74");
    for (let y = drop; y > view.top; y -= 30) pen.trim(oval(x + (y % 60 < 30 ? 9 : -9), y, 11, 7), "#2f9e74", 2);
  }
}

export const eclipse = picture(72, (pen) => {
  pen.flat(oval(0, 0, 70), "#ff6b5e");
  pen.flat(oval(0, 0, 62), "#2a1040");
});

export const firefly = picture(16, (pen) => {
  pen.glow(0, 0, 16, "#e6ff7a");
  pen.flat(oval(0, 0, 3), "#fbffd9");
});

export const pillar = picture({ left: -70, top: -18, width: 140, height: 150 }, (pen) => {
  pen.solid(slab(0, 64, 52, 64, 4), "#8591cc", () => pen.line("M-26 20V130M0 20V130M26 20V130", 4, STONE));
  pen.trim(slab(0, 3, 64, 15, 10), "#b9c2ee", 4);
});

/** Hides whatever is drawn below its line, which is how a pillar or a hero sinks. */
export const waterline = picture({ left: -96, top: -12, width: 192, height: 150 }, (pen) => {
  pen.flat("M-94 0Q0 16 94 0V138H-94Z", WATER);
  pen.line("M-74 2Q0 16 74 2M-44 21Q0 27 44 21", 4, RIPPLE);
});

/** What a crowd stands on, having no room for pillars. */
export const stone = picture({ left: -70, top: -22, width: 140, height: 44 }, (pen) =>
  pen.trim(oval(0, 0, 64, 17), "#b9c2ee", 5),
);

export const lilyHat = picture(46, (pen) => {
  pen.trim("M0 0l32-8a40 13 0 1 0 6 13Z", "#56cf8b");
  pen.trim("M-4 0q-22-4-20-22l12 7 8-16 8 16 12-7q2 18-20 22Z", "#ffa8d4", 3);
});
