/** The kit's own lettered pictures: name tags, banners, the clock, teams and choices. */
import { type Team, teamOf } from "@romp/shared/kit/teams";
import { FONT_FAMILY, PALETTE } from "../../ui/palette.ts";
import { drawHero, HERO_BOX } from "../heroes/draw-hero.ts";
import { easel, oval, type Pen, slab } from "../pen.ts";
import type { Cast } from "./face.ts";
import type { Choice, Picture, Tone } from "./stage.ts";

const { ink, cream, sun, mint, coral, sky, night } = PALETTE;
const TONE_COLORS: Record<Tone, string> = { plain: cream, good: mint, warn: sun, bad: coral };

const CROWN = "M-13 8L-16-8-7-1 0-12 7-1 16-8 13 8Z";
const font = (size: number): string => `700 ${size}px ${FONT_FAMILY}`;

let ruler: CanvasRenderingContext2D | undefined;

function widthOf(text: string, size: number): number {
  ruler ??= easel(1, 1);
  ruler.font = font(size);
  return ruler.measureText(text).width;
}

function shortened(text: string, size: number, most: number): string {
  if (widthOf(text, size) <= most) return text;
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  while (letters.length > 1 && widthOf(`${letters.join("")}…`, size) > most) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

function sign(width: number, height: number, paint: (pen: Pen) => void): Picture<string> {
  return { box: { left: -width / 2, top: -height / 2, width, height }, paint };
}

function emblem(pen: Pen, team: Team, x: number, size: number, color: string): void {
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

export function clock(text: string, isUrgent: boolean): Picture<string> {
  const half = Math.max(44, widthOf(text, 34) / 2 + 20);
  return sign(2 * half + 8, 60, (pen) => {
    pen.trim(slab(0, 0, half, 25, 25), isUrgent ? coral : cream, 5);
    pen.print(text, 0, 2, 34, ink);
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

/** At most `most` wide, and to one `side` of its origin or, at 0, about it. The leader of a game without teams wears a crown. */
export function nameTag(
  { name, color, team, leads }: Cast,
  badge: string,
  most: number,
  side: number,
): Picture<string> {
  const SIZE = 22;
  const emblemWidth = team === null ? 0 : 22;
  const badgeWidth = badge ? widthOf(badge, SIZE) + 16 : 0;
  const shown = shortened(name, SIZE, most - 18 - emblemWidth - badgeWidth);
  const half = (widthOf(shown, SIZE) + emblemWidth + badgeWidth) / 2 + 9;
  const { box, paint } = sign(2 * half + 36, 76, (pen) => {
    pen.trim(slab(0, 0, half, 15, 12), team === null ? color : teamOf(team).color);
    if (team !== null) emblem(pen, teamOf(team), 17 - half, 19, ink);
    pen.print(shown, (emblemWidth - badgeWidth) / 2, 1, SIZE, ink);
    if (badge) {
      pen.trim(slab(half - badgeWidth / 2, 0, badgeWidth / 2, 15, 12), ink);
      pen.print(badge, half - badgeWidth / 2, 1, SIZE, cream);
    }
    if (leads && team === null) pen.at(4 - half, -20, -0.4, () => pen.trim(CROWN, sun, 3));
  });
  const shift = side * half;
  return { box: { ...box, left: box.left + shift }, paint: (pen) => pen.at(shift, 0, 0, () => paint(pen, "")) };
}

/** For each choice in turn: its colour on the phone too, the arms that point to it, and the turn of its arrow key. */
const CHOICE_LOOKS = [
  { color: sun, arms: "M0-6H-20M0-6l7 14", arrow: -Math.PI / 2 },
  { color: sky, arms: "M0-6L-14-24M0-6l7 14", arrow: 0 },
  { color: mint, arms: "M0-6L14-24M0-6l-7 14", arrow: Math.PI },
  { color: coral, arms: "M0-6H20M0-6l-7 14", arrow: Math.PI / 2 },
] as const;

export function choicePlate(choice: Choice, index: number, isRight: boolean): Picture<string> {
  const { label, heroId } = typeof choice === "string" ? { label: choice, heroId: null } : choice;
  const { color, arms, arrow } = CHOICE_LOOKS[index] ?? CHOICE_LOOKS[0];
  const room = heroId ? 140 : 204;
  const size = Math.max(26, 60 * Math.min(1, room / widthOf(label, 60)));
  return sign(320, 150, (pen) => {
    pen.solid(slab(0, 0, 146, 48, 22), color);
    pen.at(-112, -14, 0, () => pen.line(`${oval(0, -15, 4)}M0-10V8l-6 12m6-12l6 12${arms}`, 4.5), 0.9);
    pen.trim(slab(-112, 26, 13, 13, 5), cream, 3);
    pen.at(-112, 26, arrow, () => pen.line("M0 6V-6m-5 5l5-5 5 5", 3));
    const portrait = (ctx: CanvasRenderingContext2D): void => {
      if (heroId) drawHero(ctx, heroId, { view: "front", move: "idle", phase: 0 });
    };
    pen.at(-100, -52, 0, () => pen.raw(portrait), 100 / HERO_BOX.size);
    pen.print(shortened(label, size, room), 132 - room / 2, 2, size, ink);
    if (!isRight) return;
    pen.trim(oval(128, -44, 24), cream, 5);
    pen.line("M116-44l9 9 15-18", 7);
  });
}
