import { HERO_IDS, HEROES } from "@romp/shared/heroes";
import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen, slab } from "../pen.ts";
import type { Box } from "./frame.ts";
import { glow } from "./paint-sky.ts";

/** Distant things are outlined in the dusk's colour, so that the heroes' ink stands out against them. */
const FAR_INK = "#3f2a7d";
const FAR_CANVAS = "#e9b9d6";
const GROUND_Y = 456;
const WHEEL_RADIUS = 96;

export const WHEEL = { x: 1150, y: 326, radius: WHEEL_RADIUS, cars: 8 } as const;
export const WHEEL_BOX: Box = { left: -110, top: -110, width: 220, height: 220 };
export const CAR_BOX: Box = { left: -20, top: -4, width: 40, height: 42 };

export function festiveColor(index: number): string {
  return HEROES[HERO_IDS.at(index % HERO_IDS.length) ?? "zip"].color;
}

function tent(pen: Pen, color: string): void {
  const stripes = [-3, -2, -1, 0, 1, 2];
  for (const stripe of stripes) {
    pen.flat(`M${stripe * 22} -52h22L${(stripe + 1) * 24} 0h-24Z`, stripe % 2 ? color : FAR_CANVAS);
  }
  pen.flat("M-66 -52H66l1 20H-67Z", "#3f2a7d55");
  pen.line("M-66 -52L-72 0H72L66 -52", 3, FAR_INK);
  pen.flat("M-24 0Q-4 -18 0 -44Q4 -18 24 0Z", "#ffdf8e");
  pen.line("M-24 0Q-4 -18 0 -44Q4 -18 24 0", 2.5, FAR_INK);
  for (const stripe of stripes) {
    const [from, to] = [stripe * 26, (stripe + 1) * 26];
    const panel = `M0 -122Q${from * 0.3} -80 ${from} -54a13 11 0 0 0 26 0Q${to * 0.3} -80 0 -122Z`;
    pen.flat(panel, stripe % 2 ? FAR_CANVAS : color);
    pen.line(panel, 2, FAR_INK);
  }
  pen.flat("M0 -146q12 -2 26 7q-14 6 -26 7Z", PALETTE.sun);
  pen.line("M0 -122v-25", 3, FAR_INK);
}

function tree(pen: Pen): void {
  pen.line("M0 0v-30", 6, FAR_INK);
  for (const [x, y, radius] of [
    [-16, -36, 19],
    [16, -38, 20],
    [0, -58, 22],
  ] as const)
    pen.flat(oval(x, y, radius), "#4b3190");
  pen.line("M-13 -64a15 15 0 0 1 16 -10", 3, "#7c4eb0");
}

/** Tents, trees and the wheel's legs, on the ground behind the stage. */
export function paintFair(pen: Pen, { left, width }: Box): void {
  for (let index = Math.floor(left / 71); index * 71 < left + width + 40; index++) {
    const x = index * 71 + 20 * Math.sin(index * 5);
    if (Math.abs(x - 640) > 110) pen.at(x, GROUND_Y, 0, () => tree(pen), 0.85 + 0.25 * Math.sin(index * 2.3));
  }
  const legs = `M${WHEEL.x - 58} ${GROUND_Y}L${WHEEL.x} ${WHEEL.y}L${WHEEL.x + 58} ${GROUND_Y}`;
  pen.line(legs, 12, FAR_INK);
  pen.line(legs, 6, "#a878d0");
  const tents = [
    [92, 0.72, "#3fb0b8"],
    [268, 0.62, "#e0688e"],
    [446, 0.74, "#7d78e0"],
    [836, 0.7, "#e0688e"],
    [974, 0.56, "#3fb0b8"],
  ] as const;
  for (const [x, size, color] of tents) pen.at(x, GROUND_Y, 0, () => tent(pen, color), size);
}

export function paintWheel(ctx: CanvasRenderingContext2D, pen: Pen): void {
  for (let spoke = 0; spoke < WHEEL.cars; spoke++) {
    pen.at(0, 0, (2 * Math.PI * spoke) / WHEEL.cars, () => pen.line(`M0 0H${WHEEL_RADIUS}`, 3.5, "#5d3894"));
  }
  pen.line(oval(0, 0, WHEEL_RADIUS * 0.58), 3, "#5d3894");
  pen.line(oval(0, 0, WHEEL_RADIUS), 9, FAR_INK);
  pen.line(oval(0, 0, WHEEL_RADIUS), 4, "#a878d0");
  for (let bulb = 0; bulb < 3 * WHEEL.cars; bulb++) {
    pen.at(0, 0, (2 * Math.PI * bulb) / (3 * WHEEL.cars), () => {
      glow(ctx, WHEEL_RADIUS, 0, 11, "#ffe08aaa");
      pen.flat(oval(WHEEL_RADIUS, 0, 2.6), PALETTE.cream);
    });
  }
  pen.flat(oval(0, 0, 15), FAR_INK);
  pen.flat(oval(0, 0, 9), PALETTE.sun);
}

/** It hangs from the origin. */
export function paintCar(pen: Pen, color: string): void {
  pen.flat(slab(0, 16, 12, 8, 1), "#ffdf8e");
  pen.line("M0 0v5M-12 10v12M12 10v12", 2.5, FAR_INK);
  for (const part of ["M-16 11Q0 -3 16 11Z", "M-16 21H16q0 14 -11 14h-10q-11 0 -11 -14Z"]) {
    pen.flat(part, color);
    pen.line(part, 2.5, FAR_INK);
  }
}
