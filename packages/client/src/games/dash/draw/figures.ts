import type Phaser from "phaser";
import { HERO_ORIGIN, type HeroCellPx, heroCellPx, heroFrame } from "../../../art/hero-atlas.ts";
import { halo, shadow } from "../art/sparks.ts";
import type { Racer } from "../racer.ts";
import { BRIDGE_HALF_M } from "./ground.ts";
import { BEHIND_M, type Lens } from "./lens.ts";

/** The side of a hero's box. Ducking, they then fit under a bar. */
const HERO_BOX_M = 2.75;

export function cellPxFor(lensPx: number): HeroCellPx {
  return heroCellPx((0.8 * HERO_BOX_M * lensPx) / BEHIND_M);
}

export function drawShadow(lens: Lens, racer: Racer, isOwn: boolean): void {
  if (racer.ground === "gorge" && Math.abs(racer.acrossM) > BRIDGE_HALF_M) return;
  lens.focus(racer.atM);
  const size = 1 / (1 + 0.25 * racer.upM);
  lens.stand(shadow, racer.acrossM, 0, size);
  if (isOwn) lens.stand(halo, racer.acrossM, 0, size);
}

/** Heroes run with their backs to the camera, and turn round to cheer. */
export function drawFigure(
  lens: Lens,
  textures: Phaser.Textures.TextureManager,
  racer: Racer,
  cellPx: HeroCellPx,
): void {
  const { heroId, move, phase } = racer;
  const { key, frame } = heroFrame(textures, heroId, move === "cheer" ? "front" : "back", move, phase, cellPx);
  lens.focus(racer.atM);
  const boxPx = HERO_BOX_M * lens.scale;
  const x = lens.x + racer.acrossM * lens.scale;
  const y = lens.y - racer.upM * lens.scale + (1 - HERO_ORIGIN.y) * boxPx;
  lens.brush.picture(textures.getFrame(key, frame), x, y, boxPx, boxPx, racer.lean);
}
