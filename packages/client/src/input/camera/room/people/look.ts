import type { Colour } from "../../model/drawn-figure.ts";

/** What someone wears: the colour of their top, then of their thighs. Null for a part that is out of the picture. */
export type Look = readonly (Colour | null)[];

/** Looks nearer than ALIKE may be one person's. Those further than UNLIKE cannot be. */
export const ALIKE = 0.13;
export const UNLIKE = 0.22;
/** A shadow changes brightness far more than hue. */
const BRIGHTNESS_WEIGHT = 0.55;

function colourGap(one: Colour, other: Colour): number {
  const gaps = one.map((value, channel) => Math.sqrt(value / 255) - Math.sqrt((other[channel] ?? 0) / 255));
  const brightness = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return Math.hypot(BRIGHTNESS_WEIGHT * brightness, ...gaps.map((gap) => gap - brightness));
}

/** 0 for the same clothes, and also when there is nothing to compare. */
export function lookGap(one: Look, other: Look): number {
  const gaps = one.flatMap((colour, part) => (colour && other[part] ? colourGap(colour, other[part]) : []));
  return gaps.length > 0 ? Math.hypot(...gaps) / Math.sqrt(gaps.length) : 0;
}

export function blendLooks(from: Look, to: Look, share: number): Look {
  return to.map((colour, part) => {
    const before = from[part] ?? null;
    if (!colour || !before) return colour ?? before;
    return before.map((value, channel) => value + ((colour[channel] ?? 0) - value) * share) as Colour;
  });
}
