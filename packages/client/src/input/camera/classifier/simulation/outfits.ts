import type { Colour } from "../../model/drawn-figure.ts";

/** What made-up people wear, by the colour of the shirt. */
type Outfit = [shirt: Colour, trousers: Colour];

export const RED: Outfit = [
  [190, 50, 45],
  [40, 60, 110],
];
export const GREEN: Outfit = [
  [60, 150, 70],
  [40, 60, 110],
];
export const WHITE: Outfit = [
  [225, 225, 220],
  [30, 30, 30],
];
export const YELLOW: Outfit = [
  [230, 200, 60],
  [120, 120, 125],
];
