/** All that falls or flies, planned from the seed. Places are the big screen's pixels, seen from the side. */
import { between, chance, clamp, pick, type Random } from "../../kit/index.ts";

export const SECONDS = 58;
export const FIELD = { left: 90, right: 1190, groundY: 600 } as const;
export const GALE = { fromMs: 38_000, turnsMs: 44_500, untilMs: 51_000 } as const;
export const WORTH = { apple: 1, pear: 2, golden: 5, giant: 12 } as const;
export type Kind = keyof typeof WORTH;

/** It swells at (x, y) from `showsMs`, and between `dropsMs` and `landsMs` it falls to `landX`. A spilt one goes up first. */
export type Fruit = {
  kind: Kind;
  x: number;
  y: number;
  landX: number;
  showsMs: number;
  dropsMs: number;
  landsMs: number;
  toss: number;
};
/** It hovers at one side as a warning, and then crosses at knee height. */
export type Wasp = { heading: number; fliesMs: number };
export const WASP = { hoverMs: 1200, speed: 270, crossMs: 4900 } as const;

export const heroSize = (count: number): number => clamp(210 - 9 * count, 138, 180);
/** To the right, to the left, or 0. */
export const windAt = (timeMs: number): number =>
  timeMs < GALE.fromMs || timeMs >= GALE.untilMs ? 0 : timeMs < GALE.turnsMs ? 1 : -1;

export function fruitAt({ x, y, landX, dropsMs, landsMs, toss }: Fruit, timeMs: number): { x: number; y: number } {
  const part = clamp((timeMs - dropsMs) / (landsMs - dropsMs), 0, 1);
  const fallen = 0.3 * part + 0.7 * part * part;
  return { x: x + (landX - x) * part, y: y + (FIELD.groundY - y) * fallen - 4 * toss * part * (1 - part) };
}

export const waspX = ({ heading, fliesMs }: Wasp, timeMs: number): number =>
  640 + heading * ((WASP.speed * Math.max(0, timeMs - fliesMs)) / 1000 - 600);

/** `across` is where it grows, from 0 at the left to 1 at the right. */
function grow(random: Random, kind: Kind, atMs: number, across: number): Fruit {
  const showsMs = Math.round(atMs);
  // The best hang longest, so that a crowd has time to gather under them.
  const dropsMs = showsMs + (kind === "golden" ? 2400 : 1000);
  const drift = 200 * windAt(dropsMs);
  const x = Math.round(
    FIELD.left + 20 + Math.max(0, -drift) + across * (FIELD.right - FIELD.left - 40 - Math.abs(drift)),
  );
  const y = Math.round(between(random, 175, 225));
  return { kind, x, y, landX: x + drift, showsMs, dropsMs, landsMs: dropsMs + 1500, toss: 0 };
}

export const GIANT: Fruit = {
  kind: "giant",
  x: 640,
  y: 235,
  landX: 640,
  showsMs: GALE.untilMs,
  dropsMs: 55_800,
  landsMs: 57_600,
  toss: 0,
};

export function planFruit(random: Random, count: number): Fruit[] {
  const crop = [GIANT];
  const gapMs = 1000 / (0.55 + 0.25 * count);
  // Each grows well away from the last, which spreads the players out.
  let across = between(random, 0, 1);
  for (let atMs = 1000; atMs < GALE.untilMs; atMs += gapMs * (windAt(atMs + 1000) ? 0.45 : 1.2 - atMs / 100_000)) {
    across = (across + between(random, 0.2, 0.45)) % 1;
    crop.push(grow(random, chance(random, 0.25) ? "pear" : "apple", atMs, across));
  }
  for (let atMs = 6000; atMs < GALE.untilMs - 2000; atMs += windAt(atMs + 2400) ? 2600 : 6000) {
    across = between(random, 0.1, 0.9);
    crop.push(grow(random, "golden", atMs, across));
    if (count > 4) crop.push(grow(random, "golden", atMs + 1, (across + 0.5) % 1));
  }
  return crop.sort((one, other) => one.showsMs - other.showsMs);
}

/** They come far enough apart for a body to land and jump again, and one arrives in time for the giant apple. */
export const planWasps = (random: Random): Wasp[] =>
  [10_000, 18_000, 25_000, 31_000, 36_000, 45_500, 52_000].map((fliesMs) => ({
    heading: pick(random, [-1, 1]),
    fliesMs,
  }));

/** A sting jolts this apple out of a basket, for anyone to catch. */
export function spill(random: Random, x: number, side: number, timeMs: number): Fruit {
  const dropsMs = Math.round(timeMs);
  const landX = Math.round(clamp(x + side * between(random, 150, 320), FIELD.left, FIELD.right));
  return {
    kind: "apple",
    x: Math.round(x),
    y: 450,
    landX,
    showsMs: dropsMs,
    dropsMs,
    landsMs: dropsMs + 1500,
    toss: 250,
  };
}
