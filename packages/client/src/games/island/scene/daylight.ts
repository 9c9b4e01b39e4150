const DAY_MS = 8 * 60_000;
/** Deep enough for lanterns to matter, and light enough to play in. */
const TWILIGHT = [0.66, 0.64, 0.98] as const;

export interface Light {
  /** 0 by day, and 1 at the darkest. */
  dusk: number;
  /** What the scenery's colours are multiplied by, as shares and as a tint. */
  rgb: number[];
  tint: number;
}

/**
 * By the game's clock, so that every screen has the same evening. A world opens in the morning.
 * Dusk falls in `steps`, for a screen that must repaint at each.
 */
export function lightAt(timeMs: number, steps: number): Light {
  const fromMidnight = Math.abs((timeMs % DAY_MS) / DAY_MS - 0.78);
  const dusk = Math.round(steps * Math.min(1, Math.max(0, (0.18 - fromMidnight) / 0.09))) / steps;
  // Red fades last, which makes a sunset on the way.
  const rgb = TWILIGHT.map((darkest, channel) => 1 + (darkest - 1) * dusk ** (2.4 - 1.1 * channel));
  return { dusk, rgb, tint: rgb.reduce((tint, share) => (tint << 8) | Math.round(255 * share), 0) };
}
