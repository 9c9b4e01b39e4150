import type { Point } from "@romp/shared/games/island/grid";
import { speckle } from "@romp/shared/games/island/noise";
import type { Art } from "../art/art.ts";
import { FIREFLY, PUFF, SHELL, SPARKLE } from "../art/tokens.ts";
import { BUTTERFLY, GULL } from "../art/wilds.ts";
import type { Picture } from "./picture.ts";

/** The oldest go first, so that fifty runners or a hidden tab cannot pile them up. */
const MAX_SPARKS = 300;

interface Spark extends Point {
  art: Art;
  bornMs: number;
  lifeMs: number;
  scale: number;
  /** How far it travels in its life. */
  drift: Point;
  riseM: number;
}

/** Dust, glints and other things that last a moment. */
export class Sparks {
  #sparks: (Spark & { luck: number })[] = [];

  footfall({ x, y }: Point, nowMs: number): void {
    this.#add({ art: PUFF, x, y, bornMs: nowMs, lifeMs: 420, scale: 0.7, drift: { x: 0, y: 0 }, riseM: 0.15 });
  }

  dust(at: Point, nowMs: number): void {
    this.#ring(PUFF, at, nowMs, 0.2);
  }

  pickUp(at: Point, nowMs: number): void {
    this.#ring(SPARKLE, at, nowMs, 0.9);
    this.#add({ art: SHELL, ...at, bornMs: nowMs, lifeMs: 700, scale: 1.3, drift: { x: 0, y: 0 }, riseM: 2.4 });
  }

  draw({ flat, air, quality, nowMs }: Picture): void {
    this.#sparks = this.#sparks.filter(({ bornMs, lifeMs }) => nowMs - bornMs < lifeMs);
    for (const { art, x, y, bornMs, lifeMs, scale, drift, riseM, luck } of this.#sparks) {
      // The shell says who picked it up, so it always shows.
      if (art !== SHELL && luck >= quality.particles) continue;
      const age = Math.max(0, nowMs - bornMs) / lifeMs;
      const way = 1 - (1 - age) ** 3;
      (art === PUFF ? flat : air).put(art, x + drift.x * way, y + drift.y * way, scale * (1 - age ** 3), riseM * way);
    }
  }

  #ring(art: Art, { x, y }: Point, nowMs: number, riseM: number): void {
    for (let index = 0; index < 7; index++) {
      const drift = { x: 0.85 * Math.cos(0.9 * index), y: 0.85 * Math.sin(0.9 * index) };
      this.#add({ art, x, y, bornMs: nowMs, lifeMs: 480, scale: 0.9, drift, riseM });
    }
  }

  #add(spark: Spark): void {
    if (this.#sparks.push({ ...spark, luck: Math.random() }) > MAX_SPARKS) this.#sparks.shift();
  }
}

/** Butterflies by day, fireflies at dusk, and gulls round the coast. Each is a function of the time alone. */
export function drawWildlife({ air, light, quality, motionMs }: Picture, seed: number): void {
  const seconds = motionMs / 1000;
  for (let index = 0; index < 60 * quality.scenery; index++) {
    const own = seconds + 100 * speckle(seed, index, 0);
    const x = 64 * speckle(seed, index, 1) - 32 + 2.5 * Math.sin(0.31 * own) + 0.5 * Math.sin(1.3 * own);
    const y = 64 * speckle(seed, index, 2) - 32 + 2.5 * Math.cos(0.23 * own);
    const liftM = 0.9 + 0.2 * Math.sin(3 * own);
    if (light.dusk > 0.5) air.put(FIREFLY, x, y, 0.4 + 0.25 * Math.sin(4 * own), liftM);
    else air.put(BUTTERFLY, x, y, 1, liftM).scaleX *= 0.3 + 0.7 * Math.abs(Math.sin(9 * own));
  }
  for (let index = 0; index < 7; index++) {
    const [angle, radiusM] = [0.9 * index + 0.035 * seconds, 44 + 7 * Math.sin(0.1 * seconds + 2 * index)];
    const gull = air.put(GULL, radiusM * Math.cos(angle), radiusM * Math.sin(angle), 1, 4);
    gull.scaleY *= 0.8 + 0.3 * Math.sin(4 * seconds + index);
  }
}
