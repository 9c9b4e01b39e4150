import { BREAKS_MS, breaksBy, RADII, type Vector } from "@romp/shared/games/ice-floe/floe";
import { type Box, band, oval, type Pen, type Point } from "../../kit/index.ts";

/** The floe is seen at a slant, which makes it this much shorter than it is wide. */
export const SLANT = 0.48;
export const MIDDLE = { x: 640, y: 422 };
const SEA = "#1d4f8f";
const HORIZON = 128;
const FLOE_HALF_WIDTH = 490;
const ZOOM_MS = 1200;

/** The view closes in after each break, so that what is left of the floe still fills the screen. */
export const zoomAfter = (breaks: number): number => FLOE_HALF_WIDTH / (RADII[breaks] ?? RADII[0]);

export function zoomAt(timeMs: number): number {
  const breaks = breaksBy(timeMs);
  const toGo = Math.max(0, 1 - (timeMs - (BREAKS_MS[breaks - 1] ?? -ZOOM_MS)) / ZOOM_MS);
  return zoomAfter(breaks) + (zoomAfter(breaks - 1) - zoomAfter(breaks)) * toGo ** 2;
}

export function onScreen({ x, y }: Vector, timeMs: number): Point {
  const zoom = zoomAt(timeMs);
  return { x: MIDDLE.x + zoom * x, y: MIDDLE.y + zoom * SLANT * y };
}
/** From 0 to 1, in no pattern that the eye can find. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 91.7) * 437.5) % 1;

function paintAurora(pen: Pen, view: Box, baseY: number, phase: number, color: string): void {
  for (let x = Math.floor(view.left / 6) * 6; x < view.left + view.width; x += 6) {
    const y = baseY + 34 * Math.sin(x / 170 + phase) + 13 * Math.sin(x / 61 + 2 * phase);
    const height = 105 + 30 * Math.sin(x / 43 + phase) + 22 * scatter(x);
    pen.wash(`M${x} ${y}h6v${-height}h-6Z`, y - height, y, [
      `${color}00`,
      `${color}22`,
      `${color}66`,
      `${color}cc`,
      `${color}00`,
    ]);
  }
}

function paintBerg(pen: Pen, x: number, y: number, scale: number): void {
  const paint = (): void => {
    pen.flat("M-130 0H135L70 30 10 22-40 44Z", "#9fd8ff2e");
    pen.flat("M-130 0L-96-52-68-44-24-122 14-84 42-96 92-34 112-38 135 0Z", "#c5e6ff");
    pen.flat("M-24-122L-12-60-38 0H135L112-38 92-34 42-96 14-84Z", "#7fa9e8");
    pen.flat("M42-96L34-44 58 0H20L14-84Z", "#a5cdf7");
  };
  pen.at(x, y, 0, paint, scale);
}

export function paintPolarNight(pen: Pen, view: Box): void {
  pen.wash(band(view.top, HORIZON), -40, HORIZON, ["#150f3f", "#25256e", "#35589f"]);
  for (let star = 0; star < 220; star++) {
    const [x, y] = [view.left + view.width * scatter(star), view.top + (HORIZON - view.top) * scatter(star + 500)];
    pen.flat(oval(x, y, 0.8 + 1.4 * scatter(star + 900)), "#ffffffb0");
  }
  paintAurora(pen, view, 62, 2.4, "#d77bff");
  paintAurora(pen, view, 108, 0.3, "#4dffb8");
  pen.wash(band(HORIZON), HORIZON, 720, ["#2f86ad", SEA, SEA, "#173a78"]);
  for (let wave = 0; wave < 150; wave++) {
    const depth = scatter(wave + 40);
    const [x, y] = [
      view.left + view.width * scatter(wave + 300),
      HORIZON + 10 + depth * (view.top + view.height - HORIZON),
    ];
    const size = 8 + 12 * depth;
    pen.line(
      `M${x} ${y}q${size / 2} 6 ${size} 0q${size / 2} 6 ${size} 0`,
      2.5,
      depth < 0.25 ? "#7dffd555" : "#8fd0ff3a",
    );
  }
  for (const [x, scale] of [
    [-160, 1.1],
    [270, 0.55],
    [90, 0.95],
    [420, 0.3],
    [900, 0.4],
    [1230, 0.85],
    [1480, 1],
  ] as const)
    paintBerg(pen, x, HORIZON + 5 * scale, 0.6 * scale);
}
