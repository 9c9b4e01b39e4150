import { between, seeded } from "@romp/shared/random";
import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen } from "../pen.ts";
import type { Box } from "./frame.ts";

const SUNSET: [number, string][] = [
  [0, "#281c63"],
  [0.3, "#54349f"],
  [0.58, "#b653b4"],
  [0.8, "#ff8583"],
  [1, "#ffd27a"],
];
const HORIZON_Y = 420;
const SUN = { x: 640, y: 392 };

export function glow(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number, color: string): void {
  const light = ctx.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, color);
  light.addColorStop(1, `${color.slice(0, 7)}00`);
  ctx.fillStyle = light;
  ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function sparkle(x: number, y: number, size: number): string {
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}Z`;
}

function hills(pen: Pen, { left, width }: Box, y: number, swell: number, period: number, color: string): void {
  let ridge = `M${left} 520`;
  for (let x = left; x < left + width + 8; x += 8) {
    const fromSun = x - SUN.x;
    ridge += `L${x} ${y + swell * (Math.cos(fromSun / period) + 0.35 * Math.sin(fromSun / period / 0.43))}`;
  }
  pen.flat(`${ridge}V520Z`, color);
}

/** A sunset over hills, out to the edges of `view`. */
export function paintSky(ctx: CanvasRenderingContext2D, pen: Pen, view: Box): void {
  const sky = ctx.createLinearGradient(0, 0, 0, HORIZON_Y);
  for (const [stop, color] of SUNSET) sky.addColorStop(stop, color);
  ctx.fillStyle = sky;
  ctx.fillRect(view.left, view.top, view.width, view.height);

  const random = seeded(7);
  for (let star = 0; star < 130; star++) {
    const [x, y] = [view.left + between(random, 0, view.width), between(random, view.top, 240)];
    ctx.globalAlpha = Math.min(0.9, (260 - y) / 240);
    pen.flat(star % 7 ? oval(x, y, between(random, 0.6, 1.6)) : sparkle(x, y, between(random, 5, 9)), PALETTE.cream);
  }
  ctx.globalAlpha = 1;

  for (let ray = 0; ray < 9; ray++) {
    pen.at(SUN.x, SUN.y, (ray - 4) * 0.36, () => pen.flat("M0 0L-190 -2200H190Z", "#ffe9b00b"));
  }
  glow(ctx, SUN.x, SUN.y, 330, "#ffe08a99");
  pen.flat(oval(SUN.x, SUN.y, 74), "#ffe9a8");
  pen.flat(oval(SUN.x, SUN.y, 62), "#fff6d6");

  hills(pen, view, 372, 30, 120, "#c565ae");
  hills(pen, view, 404, 20, 83, "#8f4ba8");
  hills(pen, view, 432, 10, 57, "#5d3894");
}

export const CLOUD: Box = { left: -110, top: -56, width: 220, height: 60 };

export function paintCloud(pen: Pen): void {
  pen.flat(
    "M-92 0a14 14 0 0 1 4-28a26 26 0 0 1 40-10a36 30 0 0 1 66 0a24 22 0 0 1 40 12h32a13 13 0 0 1 0 26Z",
    "#ffb8c2",
  );
  pen.flat("M-92 0a14 14 0 0 1-9-9h202a13 13 0 0 1-11 9Z", "#ffe0b8");
}
