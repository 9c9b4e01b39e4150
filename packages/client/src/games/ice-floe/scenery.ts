import type { Vector } from "@romp/shared/games/ice-floe/floe";
import { type Box, band, oval, type Pen, type Point } from "../../kit/index.ts";

/** The floe is seen at a slant, which makes it this much shorter than it is wide. */
export const SLANT = 0.43;
export const MIDDLE = { x: 640, y: 452 };
const SEA = "#1d4f8f";
const HORIZON = 195;

export const onScreen = ({ x, y }: Vector): Point => ({ x: MIDDLE.x + x, y: MIDDLE.y + SLANT * y });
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

function paintIgloo(pen: Pen): void {
  pen.solid("M-120 4L-96-16H80L118 2 100 22-90 24Z", "#d9f1ff");
  pen.solid("M-56 0A56 58 0 0 1 56 0Q0 12-56 0Z", "#fff", () =>
    pen.line(
      "M-56-18Q0-8 56-18M-46-38Q0-30 46-38M-14-56l-4 22M18-56l4 22M-36-34l-4 18M2-32v18M40-34l4 18",
      2.5,
      "#9cc4ea",
    ),
  );
  pen.glow(14, -6, 52, "#ffd98a");
  pen.trim("M-4 6V-12a18 18 0 0 1 36 0V4Z", "#ffc95e");
}

export function paintPolarNight(pen: Pen, view: Box): void {
  pen.wash(band(view.top, HORIZON), -40, HORIZON, ["#150f3f", "#25256e", "#35589f"]);
  for (let star = 0; star < 220; star++) {
    const [x, y] = [view.left + view.width * scatter(star), view.top + (HORIZON - view.top) * scatter(star + 500)];
    pen.flat(oval(x, y, 0.8 + 1.4 * scatter(star + 900)), "#ffffffb0");
  }
  paintAurora(pen, view, 105, 2.4, "#d77bff");
  paintAurora(pen, view, 165, 0.3, "#4dffb8");
  pen.glow(1090, 66, 80, "#dff1ff");
  pen.flat(oval(1090, 66, 30), "#fff9e0");
  pen.flat(oval(1080, 58, 6) + oval(1100, 76, 8), "#e9dfc4");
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
    paintBerg(pen, x, HORIZON + 8 * scale, scale);
  pen.at(1120, 252, 0, () => paintIgloo(pen), 0.75);
}
