import { type Body, distance, middle, type Point, sizeOf } from "../../classifier/body.ts";

/** A square of the picture, by its centre, in picture heights. It may overhang the edge. */
export interface Crop extends Point {
  side: number;
  /** Clockwise, in radians. */
  turn: number;
}

/** Four bytes a pixel, as in an `ImageData`. */
export type Pixels = Pick<ImageData, "data" | "width" | "height">;

/** The margin that BlazePose was trained with. */
const ROOMY = 1.25;
const SEARCH_SIDES = [1, 0.6];
const SEARCH_OVERLAP = 0.4;

/** BlazePose wants a body upright, with its hips in the middle. `crown` is on a circle round the whole body. */
export function cropAround(hips: Point, crown: Point): Crop {
  return { ...hips, side: 2 * ROOMY * distance(hips, crown), turn: Math.atan2(crown.x - hips.x, hips.y - crown.y) };
}

/** Where a point of the crop is in the picture. `across` and `down` run from 0 to 1. */
export function placeIn({ x, y, side, turn }: Crop, across: number, down: number): Point {
  const [right, below] = [(across - 0.5) * side, (down - 0.5) * side];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x + right * cos - below * sin, y: y + right * sin + below * cos };
}

/** The crop's red, green and blue, `px` pixels square, from `black` to 1. Beyond the picture's edge it is black. */
export function cutOut(
  { data, width, height }: Pixels,
  crop: Crop,
  { px, black }: { px: number; black: number },
): Float32Array<ArrayBuffer> {
  const first = placeIn(crop, 0.5 / px, 0.5 / px);
  const stepX = (Math.cos(crop.turn) * crop.side * height) / px;
  const stepY = (Math.sin(crop.turn) * crop.side * height) / px;
  const scale = (1 - black) / 255;
  const into = new Float32Array(3 * px * px).fill(black);
  for (let row = 0, out = 0; row < px; row++) {
    let x = first.x * height - 0.5 - row * stepY;
    let y = first.y * height - 0.5 + row * stepX;
    for (let column = 0; column < px; column++, out += 3, x += stepX, y += stepY) {
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
      const right = x - (x | 0);
      const below = y - (y | 0);
      for (let channel = 0, at = 4 * ((y | 0) * width + (x | 0)); channel < 3; channel++, at++) {
        const upper = (data[at] as number) * (1 - right) + (data[at + 4] as number) * right;
        const lower = (data[at + 4 * width] as number) * (1 - right) + (data[at + 4 * width + 4] as number) * right;
        into[out + channel] = black + (upper + (lower - upper) * below) * scale;
      }
    }
  }
  return into;
}

/**
 * The squares to search in turn. The model finds people by their faces, at 224 pixels, so a whole room is too much for
 * it at once. Every other square is a small one, for children and those further back.
 */
export function searchCrops(aspect: number): Crop[] {
  const [large = [], small = []] = SEARCH_SIDES.map((side) => {
    const along = (length: number): number[] => {
      const count = Math.max(1, Math.ceil((length - side) / (side * (1 - SEARCH_OVERLAP)) - 0.2) + 1);
      return Array.from({ length: count }, (_, index) =>
        count === 1 ? length / 2 : side / 2 + ((length - side) * index) / (count - 1),
      );
    };
    return along(1).flatMap((y) => along(aspect).map((x) => ({ x, y, side, turn: 0 })));
  });
  return small.flatMap((crop, index) => [large[index % large.length] ?? crop, crop]);
}

/** Two crops that have ended up on one person agree about where the head and the hips are. */
export function isSameBody(one: Body, other: Body): boolean {
  const gap = distance(one.nose, other.nose) + distance(middle(one, "hip"), middle(other, "hip"));
  return gap < 0.25 * Math.min(sizeOf(one), sizeOf(other));
}
