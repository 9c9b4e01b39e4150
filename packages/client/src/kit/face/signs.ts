/** The kit's own lettered pictures: banners, the clock, teams and choices. */
import { type Team, teamOf } from "@romp/shared/kit/teams";
import { FONT_FAMILY, PALETTE } from "../../ui/palette.ts";
import { drawHero, HERO_BOX } from "../heroes/draw-hero.ts";
import { easel, oval, type Pen, slab } from "../pen.ts";
import { fitName } from "./fit-name.ts";
import type { Choice, Picture, Tone } from "./stage.ts";

const { ink, cream, sun, mint, coral, sky, night } = PALETTE;
const TONE_COLORS: Record<Tone, string> = { plain: cream, good: mint, warn: sun, bad: coral };

const font = (size: number): string => `700 ${size}px ${FONT_FAMILY}`;

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, size: number): number {
  ruler ??= easel(1, 1);
  ruler.font = font(size);
  return ruler.measureText(text).width;
}

export function sign(width: number, height: number, paint: (pen: Pen) => void): Picture<string> {
  return { box: { left: -width / 2, top: -height / 2, width, height }, paint };
}

export function emblem(pen: Pen, team: Team, x: number, size: number, color: string): void {
  pen.at(x - size / 2, -size / 2, 0, () => pen.flat(team.emblem, color), size / 24);
}

/** Outlined, and smaller if it would be wider than `most`. */
export function lettering(text: string, wanted: number, color: string, most = 1200): Picture<string> {
  const size = wanted * Math.min(1, most / widthOf(text, wanted));
  return sign(widthOf(text, size) + size / 2, 1.5 * size, (pen) => pen.letters(text, 0, 0.04 * size, size, color));
}

export function banner(text: string, tone: Tone): Picture<string> {
  const size = 54 * Math.min(1, 1080 / widthOf(text, 54));
  const half = widthOf(text, size) / 2 + 34;
  return sign(2 * half + 12, 96, (pen) => {
    pen.flat(slab(0, 6, half, 39, 26), ink);
    pen.trim(slab(0, 0, half, 39, 26), tone === "plain" ? night : TONE_COLORS[tone], 5);
    pen.print(text, 0, 2, size, tone === "plain" ? cream : ink);
  });
}

/** Seconds have a stopwatch beside them, to tell them from a count of rounds. */
export function clock(text: string, kind: "rounds" | "seconds" | "urgent"): Picture<string> {
  const shift = kind === "rounds" ? 0 : 16;
  const half = Math.max(40, widthOf(text, 34) / 2 + 20) + shift;
  return sign(2 * half + 8, 60, (pen) => {
    pen.trim(slab(0, 0, half, 25, 25), kind === "urgent" ? coral : cream, 5);
    if (shift) pen.at(28 - half, 2, 0, () => pen.line(`${oval(0, 0, 11)}M0-5V0l4 3M-4-16h8`, 3.5));
    pen.print(text, shift - 2, 2, 34, ink);
  });
}

export function teamPlaque(index: number): Picture<string> {
  const team = teamOf(index);
  const half = widthOf(team.name(), 30) / 2 + 42;
  return sign(2 * half + 8, 60, (pen) => {
    pen.trim(slab(0, 0, half, 25, 14), team.color, 5);
    emblem(pen, team, 30 - half, 32, ink);
    pen.print(team.name(), 20, 2, 30, ink);
  });
}

/** For each choice in turn: its colour on the phone too, the arms that point to it, and the turn of its arrow key. */
const CHOICE_LOOKS = [
  { color: sun, arms: "M0-6H-20M0-6l7 14", arrow: -Math.PI / 2 },
  { color: sky, arms: "M0-6L-14-24M0-6l7 14", arrow: 0 },
  { color: mint, arms: "M0-6L14-24M0-6l-7 14", arrow: Math.PI },
  { color: coral, arms: "M0-6H20M0-6l-7 14", arrow: Math.PI / 2 },
] as const;

/** Once the answer is out, the plates give up their own colours, or a red one could be right. */
export function choicePlate(choice: Choice, index: number, verdict: "open" | "right" | "wrong"): Picture<string> {
  const { label, heroId } = typeof choice === "string" ? { label: choice, heroId: null } : choice;
  const { color, arms, arrow } = CHOICE_LOOKS[index] ?? CHOICE_LOOKS[0];
  const room = heroId ? 140 : 204;
  const largest = Math.max(34, 80 * Math.min(1, room / widthOf(label, 80)));
  const { text, scale } = fitName(label, (part) => widthOf(part, largest) / room);
  const size = largest * scale;
  return sign(320, 150, (pen) => {
    pen.solid(slab(0, 0, 146, 48, 22), { open: color, right: mint, wrong: "#cfc8e0" }[verdict]);
    if (verdict === "open") {
      pen.at(-108, -13, 0, () => pen.line(`${oval(0, -15, 4)}M0-10V8l-6 10m6-10l6 10${arms}`, 4.5), 1.15);
      pen.trim(slab(-108, 28, 13, 13, 5), cream, 3);
      pen.at(-108, 28, arrow, () => pen.line("M0 6V-6m-5 5l5-5 5 5", 3));
    }
    const portrait = (ctx: CanvasRenderingContext2D): void => {
      if (heroId) drawHero(ctx, heroId, { view: "front", move: "idle", phase: 0 });
    };
    pen.at(-100, -52, 0, () => pen.raw(portrait), 100 / HERO_BOX.size);
    pen.print(text, verdict === "open" || heroId ? 132 - room / 2 : 0, 3, size, ink);
    if (verdict !== "right") return;
    pen.trim(oval(132, 30, 22), cream, 5);
    pen.line("M121 30l8 8 14-16", 7);
  });
}
