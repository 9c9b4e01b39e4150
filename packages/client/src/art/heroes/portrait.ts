import type { HeroId } from "@romp/shared/heroes";
import { drawHero, HERO_BOX, type HeroMove } from "./draw-hero.ts";

/** A still of a hero face on, `sizePx` CSS pixels square and sharp on a dense screen. */
export function heroPortrait(heroId: HeroId, sizePx: number, move: HeroMove = "idle"): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.ceil(sizePx * devicePixelRatio);
  canvas.style.width = canvas.style.height = `${sizePx}px`;
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("The browser gave no 2D canvas to draw a hero on");
  const scale = canvas.width / HERO_BOX.size;
  ctx.scale(scale, scale);
  drawHero(ctx, heroId, { view: "front", move, phase: move === "idle" ? 0 : 0.3 });
  return canvas;
}
