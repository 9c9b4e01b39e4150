import type { Racer } from "../racer.ts";

type Spot = Pick<Racer, "atM" | "acrossM" | "hasFinished">;

const GHOST_ALPHA = 0.65;
const SEEN_AHEAD_M = 70;
const SEEN_BEHIND_M = 1.8;
const FADE_M = 0.8;

export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

/** 0 for two who would be drawn on top of each other, and 1 once they are clear. */
function apart(one: Spot, other: Spot): number {
  return clamp01(Math.abs(one.atM - other.atM) / 5 + Math.abs(one.acrossM - other.acrossM) / 1.4 - 0.15);
}

/**
 * How solid a racer looks from `own`'s pane. A ghost thins out where it would tangle with that hero or with a nearer
 * ghost, so a pack never turns to mud. `field` is everyone, farthest along first.
 */
export function opacityOf(racer: Spot, own: Spot, field: readonly Spot[]): number {
  if (racer === own) return 1;
  const aheadM = racer.atM - own.atM;
  const inView = clamp01((aheadM + SEEN_BEHIND_M) / FADE_M) * clamp01((SEEN_AHEAD_M - aheadM) / 10);
  let opacity = inView * apart(racer, own);
  if (racer.hasFinished && own.hasFinished) return opacity;
  for (let index = field.indexOf(racer) + 1; opacity > 0 && index < field.length; index++) {
    const nearer = field[index] as Spot;
    const presence = nearer === own ? 0 : clamp01((nearer.atM - own.atM + SEEN_BEHIND_M) / FADE_M);
    opacity *= 1 - presence * (1 - apart(racer, nearer));
  }
  return GHOST_ALPHA * opacity;
}
