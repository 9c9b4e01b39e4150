import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen } from "../pen.ts";
import type { Mood } from "./stance.ts";

const { ink, coral } = PALETTE;

const EYE_STROKES: Partial<Record<Mood, string>> = {
  joy: "M-9 4Q0-12 9 4",
  wince: "M8-7-7 0 8 7",
  dizzy: "M0 0a2.500 2.500 0 0 1 5 0a5.500 5.500 0 0 1-11 0a8 8 0 0 1 16-1",
};

export function drawEyes(pen: Pen, mood: Mood, x: number, y: number, color: string = ink): void {
  const stroke = EYE_STROKES[mood];
  pen.pair((side) =>
    pen.at(x, y, 0, () => {
      if (stroke) return pen.line(stroke, mood === "dizzy" ? 3 : 4.5, color);
      pen.flat(oval(0, 0, 8.5, 11), color);
      pen.flat(oval(-2.5 * side, -4, 3.6) + oval(3 * side, 4.5, 1.7), "#fff");
      if (mood === "keen") pen.line("M-7-15 7-19", 3.5, color);
    }),
  );
}

export function drawCheeks(pen: Pen, x: number, y: number): void {
  pen.pair(() => pen.flat(oval(x, y, 8, 5.5), "#ff5c7a80"));
}

export function drawMouth(pen: Pen, mood: Mood, y: number, halfWidth = 10): void {
  const w = halfWidth;
  pen.at(0, y, 0, () => {
    if (mood === "calm") return pen.line(`M${-w} 0Q0 ${6 + w / 3} ${w} 0`, 3.5);
    if (mood === "wince" || mood === "dizzy")
      return pen.line(`M${-w} 5q${w / 3}-6 ${w / 1.5} 0t${w / 1.5} 0t${w / 1.5} 0`, 3.5);
    const depth = mood === "joy" ? 21 : 15;
    const open = `M${-w} 0Q0 3 ${w} 0C${w} ${depth} ${-w} ${depth} ${-w} 0Z`;
    pen.flat(open, "#7a2150");
    pen.flat(oval(0, depth * 0.58, w * 0.55, 4), coral);
    pen.line(open, 3.5);
  });
}

export function drawBeak(pen: Pen, mood: Mood, y: number): void {
  const gape = mood === "joy" ? 20 : mood === "calm" ? 9 : 15;
  pen.trim(`M-10 ${y}Q0 ${y + 1.7 * gape} 10 ${y}Z`, "#e8503a");
  pen.trim(`M-13 ${y}Q0 ${y - 13} 13 ${y}Q0 ${y + 12}-13 ${y}Z`, "#ff9d2e");
}
