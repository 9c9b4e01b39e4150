import { colorOf, lookOf } from "@romp/shared/looks";
import type { CupStanding } from "@romp/shared/protocol/cup";
import { gameTitle } from "../../games/offer.ts";
import { drawHero, HERO_BOX, type HeroMove } from "../../kit/heroes/draw-hero.ts";
import { easel, oval, Pen, slab } from "../../kit/pen.ts";
import { paintTrophy } from "../../kit/stage/paint-trophy.ts";
import { type Goal, goalHeadline } from "../../ui/clock-gauges.ts";
import { championHeadline, describeAward } from "../../ui/cup-verdict.ts";
import { ordinal } from "../../ui/ordinal.ts";
import { FONT_FAMILY, PALETTE } from "../../ui/palette.ts";
import { clockWords } from "../../words/clock.ts";
import { cupWords } from "../../words/cup.ts";

const [WIDTH, HEIGHT, SHARPNESS] = [540, 675, 2];
const MIDDLE = WIDTH / 2;
const MOST_IN_A_ROW = 8;
/** More than that are listed in columns, and the picture grows to hold them. */
const LIST = { top: 466, columns: 2, rowHeight: 30 };
const CONFETTI = [PALETTE.sun, PALETTE.coral, PALETTE.mint, PALETTE.sky];

interface Lettering {
  x?: number;
  y: number;
  size: number;
  color?: string;
  /** Longer text shrinks to this width. */
  room?: number;
}

function write(ctx: CanvasRenderingContext2D, text: string, lettering: Lettering): void {
  const { x = MIDDLE, y, size, color = PALETTE.cream, room = WIDTH - 50 } = lettering;
  ctx.font = `700 ${size}px ${FONT_FAMILY}`;
  const fitted = size * Math.max(0.6, Math.min(1, room / ctx.measureText(text).width));
  Object.assign(ctx, { font: `700 ${fitted}px ${FONT_FAMILY}`, textAlign: "center", textBaseline: "middle" });
  Object.assign(ctx, { lineJoin: "round", lineWidth: fitted / 4.5, strokeStyle: PALETTE.ink, fillStyle: color });
  ctx.strokeText(text, x, y, room);
  ctx.fillText(text, x, y, room);
}

function paintGround(pen: Pen, height: number): void {
  pen.wash(`M0 0H${WIDTH}V${HEIGHT}H0Z`, 0, 400, [PALETTE.night, "#7a4bb8", "#f5868a"]);
  for (let ray = 0; ray < 12; ray++) {
    pen.at(MIDDLE, 230, (Math.PI * ray) / 6, () => pen.flat("M0 0L-56 -420H56Z", "#fff0b024"));
  }
  for (let piece = 0; piece < 40; piece++) {
    const color = CONFETTI[piece % CONFETTI.length] ?? PALETTE.sun;
    pen.at((piece * 197) % WIDTH, (piece * 83) % 320, piece, () => pen.flat(slab(0, 0, 5, 3, 1), color));
  }
  pen.flat(`M0 325H${WIDTH}V${height}H0Z`, PALETTE.night);
}

/**
 * The holder of the picture stands large, with their award. Under them is everyone, in the order they came.
 * With a `goal` that they shared, it has no places and no points.
 */
export function paintKeepsake(
  standings: readonly CupStanding[],
  own: CupStanding | undefined,
  goal: Goal | null,
): HTMLCanvasElement {
  const isListed = standings.length > MOST_IN_A_ROW;
  const listRows = Math.ceil(standings.length / LIST.columns);
  const height = isListed ? Math.max(HEIGHT, LIST.top + listRows * LIST.rowHeight + 42) : HEIGHT;
  const ctx = easel(WIDTH * SHARPNESS, height * SHARPNESS);
  ctx.scale(SHARPNESS, SHARPNESS);
  const pen = new Pen(ctx);
  const stand = (standing: CupStanding, x: number, y: number, size: number, move: HeroMove): void => {
    const look = lookOf(standing);
    const draw = (): void => {
      ctx.translate(-HERO_BOX.groundX, -HERO_BOX.groundY);
      if (look) drawHero(ctx, look, { view: "front", move, phase: 0.3 });
    };
    pen.at(x, y, 0, draw, size / HERO_BOX.size);
  };
  paintGround(pen, height);
  write(ctx, goal ? goalHeadline(goal) : championHeadline(standings), { y: 50, size: 46, color: PALETTE.sun });
  if (goal && goal.stars >= goal.goal) write(ctx, clockWords.collected(goal), { y: 94, size: 24 });

  const star = own ?? standings[0];
  if (star) {
    const look = lookOf(star);
    pen.solid(oval(MIDDLE, 326, 120, 18), look ? colorOf(look) : PALETTE.cream);
    stand(star, MIDDLE, 330, 250, "cheer");
    if (!goal) write(ctx, ordinal(star.place), { x: 82, y: 240, size: 72, room: 130 });
    if (goal ? goal.stars >= goal.goal : star.place === 1) pen.at(452, 328, 0, () => paintTrophy(pen), 1.15);
    const award = star.award && describeAward(star.award, gameTitle);
    write(ctx, star.name, { y: 372, size: 36 });
    if (award) write(ctx, award.title, { y: 410, size: 30, color: PALETTE.sun });
    if (award) write(ctx, award.reason, { y: 440, size: 21 });
  }

  (isListed ? standings : []).forEach((standing, index) => {
    const width = (WIDTH - 20) / LIST.columns;
    const left = 10 + Math.floor(index / listRows) * width;
    const y = LIST.top + ((index % listRows) + 0.5) * LIST.rowHeight;
    pen.flat(slab(left + width / 2, y, width / 2 - 2, 14, 8), standing === own ? "#7a63cf" : PALETTE.dusk);
    stand(standing, left + 20, y + 14, 33, "idle");
    write(ctx, standing.name, { x: left + 128, y, size: 16, room: 176 });
    if (!goal) write(ctx, String(standing.points), { x: left + 238, y, size: 17, room: 34, color: PALETTE.sun });
  });
  const shown = isListed ? [] : standings;
  const pitch = Math.min(125, (WIDTH - 20) / shown.length);
  shown.forEach((standing, index) => {
    const x = MIDDLE + (index - (shown.length - 1) / 2) * pitch;
    pen.flat(slab(x, 548, pitch / 2 - 2, 84, 12), standing === own ? "#7a63cf" : PALETTE.dusk);
    stand(standing, x, 560, Math.min(92, 1.15 * pitch), "idle");
    write(ctx, standing.name, { x, y: 580, size: 18, room: pitch - 10 });
    if (goal) return;
    write(ctx, cupWords.pictureScore({ points: standing.points }), {
      x,
      y: 610,
      size: 19,
      room: pitch - 10,
      color: PALETTE.sun,
    });
  });
  write(ctx, cupWords.pictureDate({ date: Date.now() }), { y: height - 21, size: 18, color: PALETTE.sky });
  return ctx.canvas;
}
