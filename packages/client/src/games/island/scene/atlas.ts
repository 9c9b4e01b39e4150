import type Phaser from "phaser";
import { easel, Pen } from "../../../kit/index.ts";
import { type Art, UNITS_PER_M } from "../art/art.ts";
import { BRIDGES, FLOWERS, LANTERN, PATHS } from "../art/pieces.ts";
import { CURSOR, FIREFLY, FOOT_SHADOW, GLOW, PUFF, SHELL, SHOVEL, SPARKLE } from "../art/tokens.ts";
import { PALM, TREES } from "../art/trees.ts";
import { BUTTERFLY, CREST, GULL, IN_MEADOWS, ON_GRASS, ON_PONDS, ON_SAND, ROCKS } from "../art/wilds.ts";
import type { Light } from "./daylight.ts";

const NATURE = [PALM, ...TREES, ...ROCKS, ...ON_GRASS, ...IN_MEADOWS, ...ON_SAND, ...ON_PONDS, BUTTERFLY, CREST, GULL];
const MADE = [
  ...PATHS.flat(),
  ...BRIDGES,
  ...FLOWERS,
  LANTERN,
  CURSOR,
  FIREFLY,
  FOOT_SHADOW,
  GLOW,
  PUFF,
  SHELL,
  SHOVEL,
  SPARKLE,
];
/** Tallest first, so that rows waste little. */
const ARTS = [...new Set([...NATURE, ...MADE])].sort((a, b) => b.up + b.down - a.up - a.down);

/** Each is twice the last, so no picture is ever shrunk to less than half and none needs mipmaps. */
const LEVELS_PX_PER_M = [12, 24, 48, 96, 192];
const WIDTH_M = 10.6;
const GAP_PX = 2;
const MIDDLING_BYTE = 130;

export interface Cell {
  frame: Phaser.Textures.Frame;
  originX: number;
  originY: number;
  /** The scale that it was baked at. */
  pxPerM: number;
}

function layOut(pxPerM: number): { art: Art; x: number; y: number; width: number; height: number; footY: number }[] {
  const scale = pxPerM / UNITS_PER_M;
  let [x, y, rowHeight] = [0, 0, 0];
  return ARTS.map((art) => {
    const width = Math.ceil(2 * art.side * scale) + 2 * GAP_PX;
    const height = Math.ceil((art.up + art.down) * scale) + 2 * GAP_PX;
    if (x + width > WIDTH_M * pxPerM) [x, y, rowHeight] = [0, y + rowHeight, 0];
    rowHeight = Math.max(rowHeight, height);
    x += width;
    return { art, x: x - width, y, width, height, footY: GAP_PX + art.up * scale };
  });
}

/** A see-through coat that does to a middling colour what multiplying by `light` would. */
function washOf({ rgb }: Light): string {
  const alpha = 1 - Math.min(...rgb);
  const bytes = rgb.map((share) => Math.round((MIDDLING_BYTE * (share - 1 + alpha)) / (alpha || 1)));
  return `rgba(${bytes},${alpha})`;
}

/** Every art at one size, in one texture. */
class Sheet {
  readonly cells = new Map<Art, Cell>();
  readonly #ctx: CanvasRenderingContext2D;
  readonly #pxPerM: number;
  #tint = 0xffffff;

  constructor(textures: Phaser.Textures.TextureManager, pxPerM: number) {
    const places = layOut(pxPerM);
    this.#pxPerM = pxPerM;
    this.#ctx = easel(Math.ceil(WIDTH_M * pxPerM), Math.max(...places.map(({ y, height }) => y + height)));
    this.#paint();
    const { canvas } = this.#ctx;
    const texture = textures.create(`island:${pxPerM}`, canvas, canvas.width, canvas.height);
    if (!texture) throw new Error(`The island's art is already baked at ${pxPerM} pixels to the metre`);
    places.forEach(({ art, x, y, width, height, footY }, index) => {
      texture.add(`art ${index}`, 0, x, y, width, height);
      this.cells.set(art, { frame: texture.get(`art ${index}`), originX: 0.5, originY: footY / height, pxPerM });
    });
  }

  shade(light: Light): void {
    if (light.tint === this.#tint) return;
    this.#tint = light.tint;
    this.#paint();
    const ctx = this.#ctx;
    ctx.save();
    ctx.globalCompositeOperation = "source-atop";
    ctx.fillStyle = washOf(light);
    for (const { art, x, y, width, height } of layOut(this.#pxPerM)) {
      if (!art.shines) ctx.fillRect(x, y, width, height);
    }
    ctx.restore();
  }

  #paint(): void {
    const [ctx, scale] = [this.#ctx, this.#pxPerM / UNITS_PER_M];
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    for (const { art, x, y, width, footY } of layOut(this.#pxPerM)) {
      ctx.setTransform(scale, 0, 0, scale, x + width / 2, y + footY);
      art.draw(new Pen(ctx, art.ink));
    }
    ctx.resetTransform();
  }
}

const baked = new WeakMap<Phaser.Textures.TextureManager, Map<number, Sheet>>();

/**
 * Where to find an art, sharp enough for `pxPerM`. Each level is one texture, baked on first use.
 * A 2D canvas cannot tint, so it passes `light`, which is painted into the texture.
 */
export function cellOf(textures: Phaser.Textures.TextureManager, art: Art, pxPerM: number, light?: Light): Cell {
  const level = LEVELS_PX_PER_M.find((candidate) => candidate >= pxPerM) ?? Math.max(...LEVELS_PX_PER_M);
  const levels = baked.get(textures) ?? new Map<number, Sheet>();
  const sheet = levels.get(level) ?? new Sheet(textures, level);
  if (!levels.has(level)) baked.set(textures, levels.set(level, sheet));
  if (light) sheet.shade(light);
  const cell = sheet.cells.get(art);
  if (!cell) throw new Error("That art is not in the island's atlas");
  return cell;
}
