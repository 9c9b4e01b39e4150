/** Turns a seed into smooth fields, from which the ground is drawn sharp at any zoom. */
import { hills } from "@romp/shared/games/island/noise";
import { GRASS_HEIGHT, heightAt } from "@romp/shared/games/island/terrain";

/** The survey is a square this wide, centred on the island. */
export const SURVEY_M = 128;
const SIDE = 512;
const CELL_M = SURVEY_M / SIDE;
/** Distances are recorded up to this far either side of an edge. */
export const RANGE_M = 3;

const metresAt = (index: number): number => (index + 0.5) * CELL_M - SURVEY_M / 2;

/** Each cell's distance from the contour at `level`: positive above it, negative below. */
function distancesFrom(heights: Float32Array, level: number): Float32Array {
  const reach = RANGE_M / CELL_M;
  const above = (cell: number): number => (heights[cell] ?? 0) - level;
  const nearest = new Float32Array(heights.length).fill(reach * reach);
  for (let cell = reach * SIDE; cell < heights.length - reach * SIDE; cell++) {
    const here = above(cell);
    if (here > 0 === above(cell + 1) > 0 && here > 0 === above(cell + SIDE) > 0) continue;
    // The contour passes close by. One step down the slope finds it.
    const [east, south] = [(above(cell + 1) - above(cell - 1)) / 2, (above(cell + SIDE) - above(cell - SIDE)) / 2];
    const slope = Math.hypot(east, south) || 1;
    const cells = Math.max(-1, Math.min(1, -here / slope));
    const [x, y] = [(cells * east) / slope, (cells * south) / slope];
    for (let row = -reach; row <= reach; row++) {
      for (let column = -reach; column <= reach; column++) {
        const other = cell + row * SIDE + column;
        nearest[other] = Math.min(nearest[other] ?? 0, (column - x) ** 2 + (row - y) ** 2);
      }
    }
  }
  return soften(nearest.map((squared, cell) => Math.sign(above(cell)) * Math.sqrt(squared) * CELL_M));
}

/** Rounds the corners that form where two of the terrain's shapes meet. */
function soften(field: Float32Array): Float32Array {
  const along = (from: Float32Array, stride: number): Float32Array =>
    from.map((value, cell) => ((from[cell - stride] ?? value) + value + (from[cell + stride] ?? value)) / 3);
  return [1, SIDE, 1, SIDE].reduce(along, field);
}

/** Red is the distance from the shore and green from the grass's edge, about 128. Blue is lushness, or depth. */
export function survey(seed: number): ImageData {
  const heights = new Float32Array(SIDE * SIDE).map((_, cell) =>
    heightAt(seed, metresAt(cell % SIDE), metresAt(Math.floor(cell / SIDE))),
  );
  const fromShore = distancesFrom(heights, 0);
  const fromGrass = distancesFrom(heights, GRASS_HEIGHT);
  const image = new ImageData(SIDE, SIDE);
  const byteOf = (distanceM = 0): number => 127.5 * (1 + distanceM / RANGE_M);
  heights.forEach((height, cell) => {
    const [x, y] = [metresAt(cell % SIDE), metresAt(Math.floor(cell / SIDE))];
    const blue = height > 0 ? 0.72 * hills(seed + 20, x, y, 7) + 0.28 * hills(seed + 21, x, y, 2.2) : -height / 13;
    image.data[4 * cell] = byteOf(fromShore[cell]);
    image.data[4 * cell + 1] = byteOf(fromGrass[cell]);
    image.data[4 * cell + 2] = 255 * blue;
    image.data[4 * cell + 3] = 255;
  });
  return image;
}
