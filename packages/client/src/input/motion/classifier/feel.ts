import { blend, distance, lengthOf, type Vector } from "./vector.ts";

/** The rules run at this pace whatever the sensor's, so that none of them can depend on it. */
export const TICK_MS = 10;
export const GRAVITY_MPS2 = 9.81;

/** Long enough to flatten a tap or a knock, and short enough to keep a step. */
const LOAD_LAG_MS = 35;
const UP_LAG_MS = 120;
const STIR_LAG_MS = 90;
/** A load that stays within this band for this long is a phone going nowhere. */
const CALM_BAND_G = 0.04;
const CALM_AFTER_MS = 400;
/** Cheap sensors are a few percent out at rest. */
const MOST_SENSOR_ERROR = 0.05;
const REST_LAG_MS = 300;

/** The share of the way to its target that a value lagging by `lagMs` covers in one tick. */
export const tickShare = (lagMs: number): number => 1 - Math.exp(-TICK_MS / lagMs);

/** What the phone feels at one tick. Forces are in g. */
export interface Feel {
  timeMs: number;
  force: Vector;
  /** The force's length, which is the same any way up: 1 at rest, 0 in the air, and more under a push. */
  sharpLoad: number;
  /** The same, smoothed. */
  load: number;
  /** Where the force has lately pointed. On a steady phone that is up, or down by the other sign convention. */
  up: Vector;
  /** How far the force is straying from that. */
  stir: number;
  isCalm: boolean;
}

export class Feeler {
  #up: Vector | null = null;
  #load = 1;
  #stir = 0;
  #rest = 1;
  #level = { load: 1, sinceMs: 0 };

  next(timeMs: number, force: Vector): Feel {
    if (!this.#up) this.#level.sinceMs = timeMs;
    const up = blend(this.#up ?? force, force, tickShare(UP_LAG_MS));
    this.#up = up;
    this.#stir += (distance(force, up) - this.#stir) * tickShare(STIR_LAG_MS);
    this.#load += (lengthOf(force) - this.#load) * tickShare(LOAD_LAG_MS);

    if (Math.abs(this.#load - this.#level.load) > CALM_BAND_G / 2) this.#level = { load: this.#load, sinceMs: timeMs };
    const isCalm = timeMs - this.#level.sinceMs >= CALM_AFTER_MS && Math.abs(this.#load - 1) < MOST_SENSOR_ERROR;
    if (isCalm) this.#rest += (this.#load - this.#rest) * tickShare(REST_LAG_MS);

    const [sharpLoad, load] = [lengthOf(force) / this.#rest, this.#load / this.#rest];
    return { timeMs, force, sharpLoad, load, up, stir: this.#stir, isCalm };
  }
}
