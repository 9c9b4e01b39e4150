/** When to step down the list of qualities, and when to try a step back up. */
import { QUALITIES } from "./quality.ts";

const CRAWLING_FPS = 15;
/** A move waits for one frame to end and is drawn in the next, so below this a thumb feels the delay. */
const SLOW_FPS = 48;
const SMOOTH_FPS = 57;
/** Some TVs, and any browser that is saving its battery, keep to one of these rates however little is drawn. */
const CAPPED_FPS = [30, 50];
const SLOW_SPELLS_TO_FALL = 2;
const SMOOTH_SPELLS_TO_RISE = 4;
/** Each fall from a level makes the wait to try it again this many times longer. */
const BACK_OFF = 4;

export interface Footing {
  /** An index into QUALITIES. */
  level: number;
  /** Smooth spells in a row, or below zero, slow ones. */
  streak: number;
  /** How often each level has proved too slow. */
  falls: Readonly<Record<number, number>>;
}

export function footingAt(level: number): Footing {
  return { level, streak: 0, falls: {} };
}

/** The best level worth having in a window of this many pixels. Those above it would draw just the same. */
export function topLevel(windowPixels: number): number {
  return Math.max(
    0,
    QUALITIES.findLastIndex(({ pixels, scenery }) => scenery === 1 && pixels >= windowPixels),
  );
}

/** Judges a spell of about a second by the gaps between its frames. */
export function step({ level: from, streak, falls }: Footing, gapsMs: readonly number[], top: number): Footing {
  const level = Math.max(from, top);
  // One hitch, such as a picture being baked, says nothing of the frames to come.
  const usual = gapsMs.toSorted((one, other) => one - other).slice(0, Math.max(1, gapsMs.length - 1));
  const fps = (1000 * usual.length) / usual.reduce((sum, gapMs) => sum + gapMs, 0);
  const isCapped = CAPPED_FPS.some(
    (cap) => usual.filter((gapMs) => Math.abs(gapMs - 1000 / cap) < 1.5).length >= 0.95 * usual.length,
  );

  if (fps >= SMOOTH_FPS || isCapped) {
    const smooth = Math.max(0, streak) + 1;
    const rises = level > top && smooth >= SMOOTH_SPELLS_TO_RISE * BACK_OFF ** (falls[level - 1] ?? 0);
    return rises ? { level: level - 1, streak: 0, falls } : { level, streak: smooth, falls };
  }
  if (fps >= SLOW_FPS) return { level, streak: 0, falls };
  const slow = Math.max(0, -streak) + 1;
  if (slow < SLOW_SPELLS_TO_FALL && fps >= CRAWLING_FPS) return { level, streak: -slow, falls };
  const lower = Math.min(QUALITIES.length - 1, level + (fps < CRAWLING_FPS ? 2 : 1));
  return { level: lower, streak: 0, falls: lower > level ? { ...falls, [level]: (falls[level] ?? 0) + 1 } : falls };
}
