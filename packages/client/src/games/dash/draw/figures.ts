import type Phaser from "phaser";
import { HERO_ORIGIN, heroCellPx, heroFrame } from "../../../kit/index.ts";
import { halo, shadow } from "../art/sparks.ts";
import type { Racer } from "../racer.ts";
import { BRIDGE_HALF_M } from "./ground.ts";
import { BEHIND_M, type Lens } from "./lens.ts";

/** The side of a hero's box. Ducking, they then fit under a bar. */
const HERO_BOX_M = 2.6;
/** Ghosts are faint and mostly far off, and seven more heroes at full size would cost half a gigabyte at 4K. */
const LARGEST_GHOST_PX = 256;

/** Heroes run with their backs to the camera, and turn round to cheer. */
export function figureFrame(
  textures: Phaser.Textures.TextureManager,
  { heroId, move, phase }: Pick<Racer, "heroId" | "move" | "phase">,
  lensPx: number,
  isOwn: boolean,
): Phaser.Textures.Frame {
  const boxPx = (0.9 * HERO_BOX_M * lensPx) / BEHIND_M;
  const cellPx = heroCellPx(isOwn ? boxPx : Math.min(boxPx, LARGEST_GHOST_PX));
  const { key, frame } = heroFrame(textures, heroId, move === "cheer" ? "front" : "back", move, phase, cellPx);
  return textures.getFrame(key, frame);
}

export function drawShadow(lens: Lens, racer: Racer, isOwn: boolean): void {
  if (racer.ground === "gorge" && Math.abs(racer.acrossM) > BRIDGE_HALF_M) return;
  lens.focus(racer.atM);
  const size = 1 / (1 + 0.25 * racer.upM);
  lens.stand(shadow, racer.acrossM, 0, size);
  if (isOwn) lens.stand(halo, racer.acrossM, 0, size);
}

export function drawFigure(lens: Lens, racer: Racer, frame: Phaser.Textures.Frame): void {
  lens.focus(racer.atM);
  const boxPx = HERO_BOX_M * lens.scale;
  const y = lens.y - racer.upM * lens.scale + (1 - HERO_ORIGIN.y) * boxPx;
  lens.brush.picture(frame, lens.x + racer.acrossM * lens.scale, y, boxPx, boxPx, racer.lean);
}
