import { oval, Pen } from "../../../kit/index.ts";

export const UNITS_PER_M = 100;
/** The ground is seen at a slant, so a metre north is drawn shorter than a metre east. */
export const SLANT = 0.8;

/** A picture drawn in code about its foot, with y downwards. It reaches `side` each way, `up` and `down`. */
export interface Art {
  side: number;
  up: number;
  down: number;
  /** The outline's colour. Scenery has a softer one than the heroes, who must stand out from it. */
  ink?: string;
  /** It keeps its colours at dusk. */
  shines?: boolean;
  draw(pen: Pen): void;
}

export const SHADOW = "#17405a38";

/** Path data repeated with variations. */
export function times(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join("");
}

/** A scalloped oval: a tree's crown, a bush, a flower. */
export function scallop(x: number, y: number, rx: number, ry: number, bumps: number, turn = 0): string {
  const point = (index: number): string => {
    const angle = turn + (2 * Math.PI * index) / bumps;
    return `${x + rx * Math.cos(angle)} ${y + ry * Math.sin(angle)}`;
  };
  const radius = ((rx + ry) * 1.7) / bumps;
  return `M${point(0)}${times(bumps, (index) => `A${radius} ${radius} 0 0 1 ${point(index + 1)}`)}Z`;
}

export function dots(radius: number, ...points: (readonly [x: number, y: number])[]): string {
  return points.map(([x, y]) => oval(x, y, radius)).join("");
}

/** For the DOM: the art centred in a square, which CSS then sizes. */
export function pictureOf(art: Art, sizePx = 128): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = sizePx;
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("The browser gave no 2D canvas to draw on");
  const scale = sizePx / Math.max(2 * art.side, art.up + art.down);
  ctx.setTransform(scale, 0, 0, scale, sizePx / 2, (sizePx + (art.up - art.down) * scale) / 2);
  art.draw(new Pen(ctx, art.ink));
  return canvas;
}
