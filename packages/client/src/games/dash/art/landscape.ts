import { scramble } from "@romp/shared/kit/index";
import type { Art } from "./art.ts";

/** The distance at which the backdrop's pictures hang. */
export const BACKDROP_M = 12;

type Pair = readonly [number, number];

export interface Landscape {
  sky: Art;
  /** The sun or the moon. */
  light: Art;
  /** What drifts across the sky. */
  drift: Art;
  /** Two strips that repeat sideways, far then near. */
  ranges: readonly [Art, Art];
  /** The colour that things fade to with distance, and that lies under the ranges. */
  haze: number;
  /** Colours alternate from strip to strip, which is what shows speed. */
  ground: Pair;
  road: Pair;
  kerb: Pair;
  /** What lines the kerb, what stands near, what stands tall behind it, and what is seen now and then. */
  verge: readonly Art[];
  low: readonly Art[];
  tall: readonly Art[];
  landmark: Art;
  marker: Art;
}

/** The same number in [0, 1) for the same whole numbers, so that scattered things stay put. */
export function scatter(index: number, salt = 0): number {
  return scramble(Math.imul(index + 1, 7919) + Math.imul(salt, 104_729)) / 2 ** 32;
}

export function backdrop(width: number, height: number, draw: Art["draw"]): Art {
  return { width, height, nearestM: BACKDROP_M, tiles: true, draw };
}

/** Stretched over whatever it must fill. */
export function gradient(...colors: string[]): Art {
  return backdrop(40, 120, (pen) => pen.wash("M-99-199H99V99H-99Z", -120, -10, colors));
}

/** A strip 1,000 wide, drawn three times over so that what leaves one end enters the other. */
export function range(height: number, draw: Art["draw"]): Art {
  return backdrop(1000, height, (pen) => {
    for (const x of [-1500, -500, 500]) pen.at(x, 0, 0, () => draw(pen));
  });
}
