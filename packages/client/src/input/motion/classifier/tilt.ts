import type { Lane } from "@romp/shared/input/input-state";
import { type Aim, EASY_POSTURE } from "@romp/shared/input/moves";
import type { Feel } from "./feel.ts";
import { distance, lengthOf, type Vector } from "./vector.ts";

const DEAD_DEGREES = 4;
const FULL_DEGREES = 24;
/** A lane is taken further out than it is given up, so a hand on the line does not flicker. */
const TAKE_LANE_DEGREES = 15;
const KEEP_LANE_DEGREES = 9;
/** The middle is taken from a phone this steady. */
const STEADY_G = 0.08;
/** Further than this from 1 g, the force no longer says which way is up. */
const TRUSTED_BAND_G = 0.25;
/** No hand keeps a phone this flat and this steady for so long. It has been put down. */
const FLAT_G = 0.06;
const LYING_DRIFT_G = 0.012;
const LYING_AFTER_MS = 700;
const DEGREES = 180 / Math.PI;

export interface Tilt {
  aim: Aim;
  lane: Lane;
}

const LEVEL: Tilt = { aim: EASY_POSTURE.aim, lane: 0 };

function stick(degrees: number): number {
  const share = Math.min(1, (Math.abs(degrees) - DEAD_DEGREES) / (FULL_DEGREES - DEAD_DEGREES));
  return share > 0 ? Math.sign(degrees) * share : 0;
}

/** Along the picture's axes, which are not the phone's once it is on its side. */
function onScreen({ x, y, z }: Vector, turnedDegrees: number): Vector {
  const [cos, sin] = [Math.cos(turnedDegrees / DEGREES), Math.sin(turnedDegrees / DEGREES)];
  return { x: x * cos - y * sin, y: x * sin + y * cos, z };
}

const rollOf = (up: Vector): number => Math.asin(-up.x / lengthOf(up)) * DEGREES;

/** The hero rolls like a marble on the screen, which counts as level however it was first held. */
export class TiltReader {
  #middle: Vector | null = null;
  #turnedDegrees = 0;
  #tilt = LEVEL;
  #settled: Pick<Feel, "up" | "timeMs"> | null = null;

  recentre(turnedDegrees: number): void {
    this.#middle = null;
    this.#turnedDegrees = turnedDegrees;
    this.#tilt = LEVEL;
  }

  next(feel: Feel, isRunning: boolean): Tilt {
    if (this.#isLying(feel)) this.#tilt = LEVEL;
    else if (isRunning) this.#tilt = { ...this.#tilt, aim: LEVEL.aim };
    else if (Math.abs(feel.load - 1) < TRUSTED_BAND_G && Math.abs(lengthOf(feel.up) - 1) < TRUSTED_BAND_G) {
      const up = onScreen(feel.up, this.#turnedDegrees);
      if (feel.stir < STEADY_G) this.#middle ??= up;
      if (this.#middle) this.#tilt = this.#between(this.#middle, up);
    }
    return this.#tilt;
  }

  #isLying({ up, timeMs }: Feel): boolean {
    if (!this.#settled || distance(up, this.#settled.up) > LYING_DRIFT_G) this.#settled = { up, timeMs };
    return Math.hypot(up.x, up.y) < FLAT_G && timeMs - this.#settled.timeMs > LYING_AFTER_MS;
  }

  #between(middle: Vector, up: Vector): Tilt {
    // Browsers disagree on the sign. A screen that is being read faces the ceiling or stands upright, which settles it.
    const roll = (rollOf(up) - rollOf(middle)) * (middle.y + middle.z < 0 ? -1 : 1);
    const pitch = Math.atan2(up.y * middle.z - up.z * middle.y, up.y * middle.y + up.z * middle.z) * DEGREES;
    const side = roll < 0 ? -1 : 1;
    const needed = side === this.#tilt.lane ? KEEP_LANE_DEGREES : TAKE_LANE_DEGREES;
    return { aim: { x: stick(roll), y: stick(pitch) }, lane: Math.abs(roll) > needed ? side : 0 };
  }
}
