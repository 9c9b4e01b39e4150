import type { HeroId } from "@romp/shared/heroes";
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

const CELLS_PX = [64, 128, 192, 256, 384, 512] as const;
export type HeroCellPx = (typeof CELLS_PX)[number];

/** The smallest cell that is sharp when the hero's box is drawn this many device pixels tall. */
export function heroCellPx(boxPx: number): HeroCellPx {
  return CELLS_PX.find((cellPx) => cellPx >= boxPx) ?? 512;
}

type Lookup<Key extends PropertyKey, Value> = Partial<Record<Key, Value>>;
type Clips = Lookup<HeroMove, Lookup<HeroCellPx, HeroFrame[]>>;

const baked = new WeakMap<Phaser.Textures.TextureManager, Lookup<HeroId, Record<HeroView, Clips>>>();

/**
 * The texture frame for a pose. Looping moves wrap `phase` and the others clamp it.
 * A move is baked on first use, so only what is shown costs memory; later calls allocate nothing.
 */
export function heroFrame(
  textures: Phaser.Textures.TextureManager,
  heroId: HeroId,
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
  heroes[heroId] ??= { front: {}, back: {} };
  const clips = heroes[heroId][view];
  clips[move] ??= {};
  const sizes = clips[move];
  sizes[cellPx] ??= bake(textures, heroId, view, move, cellPx);
  const frame = sizes[cellPx][frameIndex(move, phase)];
  if (!frame) throw new RangeError(`A hero's phase must be a finite number, not ${phase}`);
  return frame;
}

function frameIndex(move: HeroMove, phase: number): number {
  const { frames, loops } = CLIPS[move];
  const index = Math.floor(phase * frames);
  return loops ? ((index % frames) + frames) % frames : Math.min(Math.max(index, 0), frames - 1);
}

function bake(
  textures: Phaser.Textures.TextureManager,
  heroId: HeroId,
  view: HeroView,
  move: HeroMove,
  cellPx: HeroCellPx,
): HeroFrame[] {
  const { frames, loops } = CLIPS[move];
  const key = `hero:${heroId}:${view}:${move}:${cellPx}`;
  // Every clip has an even number of frames, so two rows waste no cell.
  const columns = frames / 2;
  const ctx = easel(columns * cellPx, 2 * cellPx);
  const { canvas } = ctx;
  const scale = cellPx / HERO_BOX.size;
  const cells = Array.from({ length: frames }, (_, index) => {
    const [x, y] = [(index % columns) * cellPx, Math.floor(index / columns) * cellPx];
    ctx.setTransform(scale, 0, 0, scale, x, y);
    drawHero(ctx, heroId, { view, move, phase: index / (loops ? frames : frames - 1) });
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
