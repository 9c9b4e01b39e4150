import type { Art } from "../art/art.ts";
import { BAR_BITS, CONFETTI, cleanStar, dust, glint, HURDLE_BITS, WALL_BITS } from "../art/sparks.ts";
import type { Lens } from "./lens.ts";

interface Spray {
  arts: readonly Art[];
  count: number;
  lifeMs: number;
  spreadMps: number;
  upMps: number;
  gravityMps2: number;
  /** The share of the hero's speed that it keeps. */
  follows: number;
  size: number;
}

const CRASH = { count: 12, lifeMs: 700, spreadMps: 5, upMps: 5, gravityMps2: 14, follows: 0.6, size: 1.3 };

const SPRAYS = {
  dust: { arts: [dust], count: 1, lifeMs: 380, spreadMps: 0.9, upMps: 0.6, gravityMps2: 0, follows: 0.45, size: 0.8 },
  landing: { arts: [dust], count: 6, lifeMs: 380, spreadMps: 3.4, upMps: 0.4, gravityMps2: 0, follows: 0.7, size: 1 },
  exhaust: { arts: [dust], count: 1, lifeMs: 420, spreadMps: 1, upMps: -1.5, gravityMps2: 0, follows: 0.5, size: 1 },
  coin: { arts: [glint], count: 6, lifeMs: 420, spreadMps: 3.6, upMps: 4, gravityMps2: 9, follows: 1, size: 1.1 },
  clean: { arts: [cleanStar], count: 7, lifeMs: 560, spreadMps: 4, upMps: 4, gravityMps2: 9, follows: 1, size: 1.1 },
  hurdle: { arts: HURDLE_BITS, ...CRASH },
  bar: { arts: BAR_BITS, ...CRASH },
  wall: { arts: WALL_BITS, ...CRASH },
  confetti: { arts: CONFETTI, count: 2, lifeMs: 1500, spreadMps: 3, upMps: 6, gravityMps2: 6, follows: 0, size: 1.4 },
} satisfies Record<string, Spray>;

export type SprayName = keyof typeof SPRAYS;

const MOST_AT_ONCE = 64;

/** One hero's dust and sparkle. A particle's whole flight follows from its launch, so there is nothing to step. */
export class Particles {
  readonly #all = Array.from({ length: MOST_AT_ONCE }, (_, index) => ({
    /** The golden ratio thins every spray evenly. */
    needs: (index * 0.618) % 1,
    spray: SPRAYS.dust as Spray,
    art: dust,
    bornMs: -Infinity,
    atM: 0,
    acrossM: 0,
    upM: 0,
    onMps: 0,
    acrossMps: 0,
    upMps: 0,
  }));
  #next = 0;

  spray(name: SprayName, nowMs: number, atM: number, acrossM: number, upM: number, speedMps: number): void {
    const spray: Spray = SPRAYS[name];
    for (let made = 0; made < spray.count; made++) {
      const particle = this.#all[this.#next++ % MOST_AT_ONCE];
      if (!particle) return;
      const angle = (2 * Math.PI * (made + Math.random())) / spray.count;
      Object.assign(particle, { spray, bornMs: nowMs, atM, acrossM, upM });
      particle.art = spray.arts[this.#next % spray.arts.length] as Art;
      particle.onMps = speedMps * spray.follows;
      particle.acrossMps = Math.cos(angle) * spray.spreadMps;
      particle.upMps = spray.upMps * (1 + 0.5 * Math.sin(angle));
    }
  }

  /** `share` of them, from 0 to 1. */
  draw(lens: Lens, nowMs: number, share: number): void {
    for (const { spray, art, bornMs, atM, acrossM, upM, onMps, acrossMps, upMps, needs } of this.#all) {
      const age = (nowMs - bornMs) / spray.lifeMs;
      if (age >= 1 || needs > share) continue;
      const ageS = (nowMs - bornMs) / 1000;
      const isPuff = spray.gravityMps2 === 0;
      lens.focus(atM + onMps * ageS);
      lens.brush.alpha = isPuff ? 0.75 * (1 - age) : Math.min(1, 3 * (1 - age));
      const heightM = upM + upMps * ageS - (spray.gravityMps2 * ageS * ageS) / 2;
      const size = spray.size * (isPuff ? 0.5 + age : 1);
      lens.stand(art, acrossM + acrossMps * ageS, heightM, size, 1, isPuff ? 0 : acrossMps * ageS * 3);
    }
    lens.brush.alpha = 1;
  }
}
