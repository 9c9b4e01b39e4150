import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";
import { MIDDLE, MONITORS, onRunway, POOL, STAR_DEPTH } from "./layout.ts";

const { ink, cream, sun, coral, mint, sky } = PALETTE;
const FANS = ["#8f6fe0", "#d870b8", "#5f8fe0", "#e0906f", "#5fb8b0"];

export function paintStar(pen: Pen, x: number, y: number, size: number, color: string = sun): void {
  pen.at(x, y, 0, () => pen.trim("M0-22L7-8 22-6 11 5 14 20 0 13-14 20-11 5-22-6-7-8Z", color), size);
}

function paintFan(pen: Pen, kind: number, cheers: boolean): void {
  const color = FANS[kind % FANS.length] ?? cream;
  if (cheers) pen.pair(() => pen.line("M12 22L28-16", 9, color));
  pen.flat(oval(0, 30, 21, 22), color);
  pen.pair(() => pen.flat([oval(13, -15, 7), oval(8, -22, 5, 14), "M4-14L17-27 17-4Z"][kind % 3] ?? "", color));
  pen.trim(oval(0, 0, 18, 17), color, 2);
  pen.flat(oval(-6, -2, 2.6) + oval(6, -2, 2.6) + oval(0, 7, 4, cheers ? 5 : 2), ink);
}

function paintStands(pen: Pen, view: Box): void {
  for (let row = 0; row < 4; row++) {
    const y = 300 + 52 * row;
    for (let x = view.left + 26 * (row % 2), seat = row * 2; x < view.left + view.width + 40; x += 54, seat++) {
      pen.at(x, y, 0, () => paintFan(pen, seat, seat % 4 === 0));
    }
    pen.flat(band(y + 28), row % 2 ? "#3a2a7c" : "#33246e");
  }
}

function paintArch(pen: Pen): void {
  pen.solid(slab(MIDDLE, 270, 368, 130, 60), "#e0479e");
  pen.trim(slab(MIDDLE, 285, 334, 112, 36), "#1c1440");
  for (let x = -300; x <= 300; x += 40) pen.flat(slab(MIDDLE + x, 290, 9, 106, 9), "#2a1d5e");
  for (let x = -320; x <= 320; x += 40) pen.trim(oval(MIDDLE + x, 157, 7), "#fff2b0", 2);
  for (let y = 195; y < 350; y += 36) pen.trim(oval(MIDDLE - 351, y, 7) + oval(MIDDLE + 351, y, 7), "#fff2b0", 2);
}

function paintRunway(pen: Pen): void {
  const edge = (depth: number, side: number): string => {
    const { x, y } = onRunway(MIDDLE + 650 * side, depth);
    return `${x} ${y}`;
  };
  const strip = (from: number, to: number): string =>
    `M${edge(from, -1)}L${edge(from, 1)} ${edge(to, 1)} ${edge(to, -1)}Z`;
  pen.wash(strip(-0.04, 1.25), 340, 600, ["#6a55c8", "#b9a6f5"]);
  for (let depth = 0.06; depth < 1.2; depth += 0.24) pen.flat(strip(depth, depth + 0.12), "#ffffff1a");
  pen.trim(strip(STAR_DEPTH - 0.025, STAR_DEPTH + 0.025), sun, 2);
  for (const side of [-1, 1]) {
    pen.tube(`M${edge(-0.04, side)}L${edge(1.25, side)}`, 9, sky);
    const { x, y } = onRunway(MIDDLE + 690 * side, STAR_DEPTH);
    pen.tube(`M${x} ${y + 14}v-40`, 5, cream);
    paintStar(pen, x, y - 44, 1.4);
  }
}

/** A game show's studio: the lights, the audience, the runway that the walls ride, and the pool at its end. */
export function paintStudio(pen: Pen, view: Box): void {
  pen.wash(band(view.top), -40, 380, ["#1c1440", "#4b2f9a"]);
  for (const [index, x] of [-20, 330, 470, 810, 950, 1300].entries()) {
    const [toX, color] = [x + (x < MIDDLE ? 130 : -130), [coral, sky, mint][index % 3]];
    pen.wash(`M${x - 12} 20h24L${toX + 110} 380h-220Z`, 20, 380, [`${color}88`, `${color}00`]);
    pen.at(x, 10, x < MIDDLE ? -0.35 : 0.35, () => {
      pen.solid(slab(0, -6, 20, 24, 8), "#5a4aa8");
      pen.trim(oval(0, 18, 18, 7), cream);
    });
  }
  pen.tube("M-4000-22H5280", 10, "#7d70c0");
  paintStands(pen, view);
  paintArch(pen);
  paintRunway(pen);
  for (const { x, y } of MONITORS) {
    pen.tube(`M${x - 60} ${y}V-900M${x + 60} ${y}V-900`, 4, "#7d70c0");
    pen.solid(slab(x, y, 118, 122, 22), "#cfc8e0");
    pen.trim(slab(x, y, 104, 108, 12), cream);
  }
  pen.flat(band(POOL.top), POOL.color);
  pen.flat(band(POOL.top, POOL.top + 16), "#1f9fd8");
  for (let x = -2000; x < 3200; x += 130)
    pen.line(`M${x} ${690 + 34 * Math.sin(x)}q14 10 28 0q14 10 28 0`, 4, "#ffffff88");
  pen.trim(band(POOL.top - 20, POOL.top), sun);
  for (let x = -2000; x < 3200; x += 56) pen.flat(`M${x} ${POOL.top}l16-20h22l-16 20Z`, ink);
}

export const fan = picture(56, (pen, kind: number) => paintFan(pen, kind, true));

/** For a crowd's front row. It hangs from its origin. */
export const deck = picture({ left: -640, top: 0, width: 1280, height: 96 }, (pen) => {
  pen.flat(slab(0, 40, 630, 40, 0), "#b9a6f5");
  pen.trim(slab(0, 84, 632, 7, 4), sun);
});

/** Drawn over a hero's legs, with the water that hides them. */
export const lifeRing = picture({ left: -115, top: -100, width: 230, height: 125 }, (pen) => {
  pen.flat(slab(0, -14, 108, 36, 30), POOL.color);
  pen.line("M-106-34Q0 26 106-34", 6, cream);
  pen.solid("M-56-84Q0-56 56-84Q96-84 88-52Q76-20 0-20T-88-52Q-96-84-56-84Z", cream, () =>
    pen.flat("M-24-90h48l6 80h-60ZM-100-90h44l-22 70h-22ZM100-90h-44l22 70h22Z", coral),
  );
});

export const mirrorBall = picture({ left: -50, top: -400, width: 100, height: 450 }, (pen) => {
  pen.tube("M0-400V0", 3, cream);
  pen.solid(oval(0, 0, 42), sun, () => {
    pen.line(`${oval(0, 0, 15, 42)}${oval(0, 0, 31, 42)}M-42-22h84M-42 0h84M-42 22h84`, 2, "#c8901a");
    pen.flat(slab(-22, -11, 7, 10, 0) + slab(0, 11, 13, 10, 0) + slab(0, -31, 10, 8, 0), cream);
  });
});
