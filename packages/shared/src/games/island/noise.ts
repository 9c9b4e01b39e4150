import { scramble } from "../../kit/index.ts";

/** A fixed number in [0, 1) for each seed and pair of integers. */
export function speckle(seed: number, column: number, row: number): number {
  return scramble(scramble(seed + Math.imul(column, 0x9e3779b1)) + row) / 2 ** 32;
}

const ease = (share: number): number => share * share * (3 - 2 * share);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Smooth hills in [0, 1), about `sizeM` across. Only exactly rounded arithmetic, so every engine agrees. */
export function hills(seed: number, x: number, y: number, sizeM: number): number {
  // Turned by the 3-4-5 triangle's angle, so that the lattice does not line up with the tiles.
  const u = (0.8 * x + 0.6 * y) / sizeM;
  const v = (0.8 * y - 0.6 * x) / sizeM;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = ease(u - column);
  return mix(
    mix(speckle(seed, column, row), speckle(seed, column + 1, row), across),
    mix(speckle(seed, column, row + 1), speckle(seed, column + 1, row + 1), across),
    ease(v - row),
  );
}
