import type { Look } from "@romp/shared/looks";
import { easel } from "../pen.ts";
import { drawHero, HERO_BOX, type HeroMove } from "./draw-hero.ts";

function blankPortrait(sizePx: number): CanvasRenderingContext2D {
  const devicePx = Math.ceil(sizePx * devicePixelRatio);
  const ctx = easel(devicePx, devicePx);
  ctx.canvas.style.width = ctx.canvas.style.height = `${sizePx}px`;
  ctx.scale(devicePx / HERO_BOX.size, devicePx / HERO_BOX.size);
  return ctx;
}

function paint(ctx: CanvasRenderingContext2D, look: Look, move: HeroMove): void {
  drawHero(ctx, look, { view: "front", move, phase: move === "idle" ? 0 : 0.3 });
}

/** A still of a hero face on, `sizePx` CSS pixels square and sharp on a dense screen. */
export function heroPortrait(look: Look, sizePx: number, move: HeroMove = "idle"): HTMLCanvasElement {
  const ctx = blankPortrait(sizePx);
  paint(ctx, look, move);
  return ctx.canvas;
}

/** The same, painted a frame after it comes into view. Eight at once would hold up a slow phone's joining. */
export function lazyHeroPortrait(look: Look, sizePx: number): HTMLCanvasElement {
  const ctx = blankPortrait(sizePx);
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    paint(ctx, look, "idle");
  });
  watcher.observe(ctx.canvas);
  return ctx.canvas;
}
