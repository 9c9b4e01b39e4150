import type Phaser from "phaser";
import { Pen } from "../../../kit/pen.ts";
import { type Art, UNITS_PER_M } from "../art/art.ts";
import { BRIDGES, FLOWERS, LANTERN, PATHS } from "../art/pieces.ts";
import { CURSOR, FOOT_SHADOW, GLOW, PUFF, SHELL, SHOVEL, SPARKLE } from "../art/tokens.ts";
import { PALM, TREES } from "../art/trees.ts";
import { BUTTERFLY, GULL, IN_MEADOWS, ON_GRASS, ON_PONDS, ON_SAND, ROCKS } from "../art/wilds.ts";

const NATURE = [PALM, ...TREES, ...ROCKS, ...ON_GRASS, ...IN_MEADOWS, ...ON_SAND, ...ON_PONDS, BUTTERFLY, GULL];
const MADE = [
  ...PATHS.flat(),
  ...BRIDGES,
  ...FLOWERS,
  LANTERN,
  CURSOR,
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

export interface Cell {
  frame: Phaser.Textures.Frame;
  originX: number;
  originY: number;
  /** The scale that it was baked at. */
  pxPerM: number;
}

function layOut(pxPerM: number): { art: Art; x: number; y: number; width: number; height: number }[] {
  const scale = pxPerM / UNITS_PER_M;
  let [x, y, rowHeight] = [0, 0, 0];
  return ARTS.map((art) => {
    const width = Math.ceil(2 * art.side * scale) + 2 * GAP_PX;
    const height = Math.ceil((art.up + art.down) * scale) + 2 * GAP_PX;
    if (x + width > WIDTH_M * pxPerM) [x, y, rowHeight] = [0, y + rowHeight, 0];
    rowHeight = Math.max(rowHeight, height);
    x += width;
    return { art, x: x - width, y, width, height };
  });
}

function bake(textures: Phaser.Textures.TextureManager, pxPerM: number): Map<Art, Cell> {
  const scale = pxPerM / UNITS_PER_M;
  const places = layOut(pxPerM);
  const bottom = Math.max(...places.map(({ y, height }) => y + height));
  const texture = textures.createCanvas(`island:${pxPerM}`, Math.ceil(WIDTH_M * pxPerM), bottom);
  if (!texture) throw new Error(`The island's art is already baked at ${pxPerM} pixels to the metre`);
  const cells = new Map<Art, Cell>();
  places.forEach(({ art, x, y, width, height }, index) => {
    const footY = GAP_PX + art.up * scale;
    texture.context.setTransform(scale, 0, 0, scale, x + width / 2, y + footY);
    art.draw(new Pen(texture.context, art.ink));
    texture.add(`art ${index}`, 0, x, y, width, height);
    cells.set(art, { frame: texture.get(`art ${index}`), originX: 0.5, originY: footY / height, pxPerM });
  });
  texture.refresh();
  return cells;
}

const baked = new WeakMap<Phaser.Textures.TextureManager, Map<number, Map<Art, Cell>>>();

/** Where to find an art, sharp enough for `pxPerM`. Each level is one texture, baked on first use. */
export function cellOf(textures: Phaser.Textures.TextureManager, art: Art, pxPerM: number): Cell {
  const level = LEVELS_PX_PER_M.find((candidate) => candidate >= pxPerM) ?? Math.max(...LEVELS_PX_PER_M);
  const levels = baked.get(textures) ?? new Map<number, Map<Art, Cell>>();
  if (!levels.has(level)) baked.set(textures, levels.set(level, bake(textures, level)));
  const cell = levels.get(level)?.get(art);
  if (!cell) throw new Error("That art is not in the island's atlas");
  return cell;
}
