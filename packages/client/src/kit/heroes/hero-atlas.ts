import { type Look, partsOf } from "@romp/shared/looks";
import type Phaser from "phaser";
import { easel } from "../pen.ts";
import { drawHero, HERO_BOX, type HeroMove, type HeroView } from "./draw-hero.ts";
import { forEachPose } from "./stance.ts";

/** What `sprite.setTexture(key, frame)` takes. */
export interface HeroFrame {
  readonly key: string;
  readonly frame: string;
}

/** Pass to `setOrigin`, and a sprite's position is the ground between the hero's feet. */
export const HERO_ORIGIN = { x: HERO_BOX.groundX / HERO_BOX.size, y: HERO_BOX.groundY / HERO_BOX.size } as const;

/** How long phase takes to go from 0 to 1 at a natural pace. A run cycle is two steps. */
export const MOVE_DURATION_MS: Readonly<Record<HeroMove, number>> = {
  ...forEachPose(() => 1000),
  idle: 1400,
  run: 520,
  jump: 700,
  duck: 700,
  fly: 360,
  stumble: 900,
  cheer: 720,
};

const CLIPS: Readonly<Record<HeroMove, { frames: number; loops: boolean }>> = {
  ...forEachPose(() => ({ frames: 2, loops: true })),
  idle: { frames: 12, loops: true },
  run: { frames: 12, loops: true },
  jump: { frames: 8, loops: false },
  duck: { frames: 8, loops: false },
  fly: { frames: 6, loops: true },
  stumble: { frames: 12, loops: false },
  cheer: { frames: 10, loops: true },
};

const CELLS_PX = [64, 96, 128, 192, 256, 384, 512] as const;
export type HeroCellPx = (typeof CELLS_PX)[number];

/** The smallest cell that is sharp when the hero's box is drawn this many device pixels tall. */
export function heroCellPx(boxPx: number): HeroCellPx {
  return CELLS_PX.find((cellPx) => cellPx >= boxPx) ?? 512;
}

type Lookup<Key extends PropertyKey, Value> = Partial<Record<Key, Value>>;
type Clips = Lookup<HeroMove, Lookup<HeroCellPx, HeroFrame[]>>;

const baked = new WeakMap<Phaser.Textures.TextureManager, Lookup<Look, Record<HeroView, Clips>>>();

/**
 * The texture frame for a pose. Looping moves wrap `phase` and the others clamp it.
 * A move is baked on first use, so only what is shown costs memory; later calls allocate nothing.
 */
export function heroFrame(
  textures: Phaser.Textures.TextureManager,
  look: Look,
  view: HeroView,
  move: HeroMove,
  phase: number,
  cellPx: HeroCellPx,
): HeroFrame {
  let heroes = baked.get(textures);
  if (!heroes) {
    heroes = {};
    baked.set(textures, heroes);
  }
  heroes[look] ??= { front: {}, back: {} };
  const clips = heroes[look][view];
  clips[move] ??= {};
  const sizes = clips[move];
  sizes[cellPx] ??= bake(textures, look, view, move, cellPx);
  const frames = sizes[cellPx];
  const frame = frames[frameIndex(move, frames.length, phase)];
  if (!frame) throw new RangeError(`A hero's phase must be a finite number, not ${phase}`);
  return frame;
}

function frameIndex(move: HeroMove, frames: number, phase: number): number {
  const { loops } = CLIPS[move];
  const index = Math.floor(phase * frames);
  return loops ? ((index % frames) + frames) % frames : Math.min(Math.max(index, 0), frames - 1);
}

/** Forty looks are five times the drawing of eight, so the repeats make do with half the frames while they are small. */
function frameCount(look: Look, move: HeroMove, cellPx: HeroCellPx): number {
  const { frames } = CLIPS[move];
  return partsOf(look).shade > 0 && cellPx <= 192 ? Math.max(2, frames / 2) : frames;
}

function bake(
  textures: Phaser.Textures.TextureManager,
  look: Look,
  view: HeroView,
  move: HeroMove,
  cellPx: HeroCellPx,
): HeroFrame[] {
  const { loops } = CLIPS[move];
  const frames = frameCount(look, move, cellPx);
  const key = `hero:${look}:${view}:${move}:${cellPx}`;
  const rows = frames % 2 === 0 ? 2 : 1;
  const columns = frames / rows;
  const ctx = easel(columns * cellPx, rows * cellPx);
  const { canvas } = ctx;
  const scale = cellPx / HERO_BOX.size;
  const cells = Array.from({ length: frames }, (_, index) => {
    const [x, y] = [(index % columns) * cellPx, Math.floor(index / columns) * cellPx];
    ctx.setTransform(scale, 0, 0, scale, x, y);
    drawHero(ctx, look, { view, move, phase: index / (loops ? frames : frames - 1) });
    return { x, y };
  });
  // Phaser's own canvas textures keep a second copy of every pixel.
  const texture = textures.create(key, canvas, canvas.width, canvas.height);
  if (!texture) throw new Error(`The texture key ${key} is already taken`);
  return cells.map(({ x, y }, index): HeroFrame => {
    texture.add(String(index), 0, x, y, cellPx, cellPx);
    return { key, frame: String(index) };
  });
}
