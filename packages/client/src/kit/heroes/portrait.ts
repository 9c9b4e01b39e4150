import type { HeroId } from "@romp/shared/heroes";
import { easel } from "../pen.ts";
import { drawHero, HERO_BOX, type HeroMove } from "./draw-hero.ts";

/** A still of a hero face on, `sizePx` CSS pixels square and sharp on a dense screen. */
export function heroPortrait(heroId: HeroId, sizePx: number, move: HeroMove = "idle"): HTMLCanvasElement {
  const devicePx = Math.ceil(sizePx * devicePixelRatio);
  const ctx = easel(devicePx, devicePx);
  const { canvas } = ctx;
  canvas.style.width = canvas.style.height = `${sizePx}px`;
  const scale = canvas.width / HERO_BOX.size;
  ctx.scale(scale, scale);
  drawHero(ctx, heroId, { view: "front", move, phase: move === "idle" ? 0 : 0.3 });
  return canvas;
}
