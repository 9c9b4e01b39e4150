import { EASY_POSTURE } from "@romp/shared/input/moves";
import { BeatFinder } from "./beats.ts";
import { type Feel, Feeler, GRAVITY_MPS2, TICK_MS } from "./feel.ts";
import { JumpDetector } from "./jump.ts";
import { RunningDetector } from "./running.ts";
import { SquatDetector } from "./squat.ts";
import { Steps } from "./steps.ts";
import { type Tilt, TiltReader } from "./tilt.ts";
import { blend, type Vector } from "./vector.ts";

/** After a longer silence, nothing is known of what happened in between. */
const LONGEST_GAP_MS = 500;
/** A hand that is held still trembles by about this much. */
const TREMOR_G = 0.02;
const FULL_STIR_G = 0.25;
/** The knees give on landing, which is no squat. */
const LANDING_MS = 1100;

/** One `devicemotion` event's `accelerationIncludingGravity`, in m/s². */
export interface MotionSample extends Vector {
  timeMs: number;
}

export interface MotionReading extends Tilt {
  /** 0 when not running. */
  intensity: number;
  /** Each is true for one sample. */
  jump: boolean;
  duck: boolean;
  /** From 0 for a statue to 1. */
  motion: number;
}

export const NO_MOTION: Readonly<MotionReading> = {
  intensity: 0,
  jump: false,
  duck: false,
  motion: 0,
  aim: EASY_POSTURE.aim,
  lane: 0,
};

const newRules = () => ({
  feeler: new Feeler(),
  beats: new BeatFinder(),
  steps: new Steps(),
  running: new RunningDetector(),
  jumping: new JumpDetector(),
  squatting: new SquatDetector(),
});

/** Reads a body's moves from the phone that it carries. It sees only the samples so far, and has no clock. */
export class MotionClassifier {
  #rules = newRules();
  readonly #tilt = new TiltReader();
  #last: { timeMs: number; force: Vector } | null = null;
  #tickAtMs = 0;
  #jumpedAtMs = Number.NEGATIVE_INFINITY;
  #isHopping = false;
  #reading = NO_MOTION;

  /** However the phone is next held steady becomes level. `turnedDegrees` is `screen.orientation.angle`. */
  recentre(turnedDegrees = 0): void {
    this.#tilt.recentre(turnedDegrees);
  }

  read({ timeMs, x, y, z }: MotionSample): MotionReading {
    const events = { jump: false, duck: false };
    if (!Number.isFinite(timeMs + x + y + z)) return { ...this.#reading, ...events };
    const now = { timeMs, force: { x: x / GRAVITY_MPS2, y: y / GRAVITY_MPS2, z: z / GRAVITY_MPS2 } };
    if (!this.#last || Math.abs(timeMs - this.#last.timeMs) > LONGEST_GAP_MS) {
      this.#rules = newRules();
      this.#last = now;
      this.#tickAtMs = timeMs;
      this.#jumpedAtMs = Number.NEGATIVE_INFINITY;
    }
    const last = this.#last;
    for (; this.#tickAtMs <= timeMs; this.#tickAtMs += TICK_MS) {
      const force = blend(last.force, now.force, (this.#tickAtMs - last.timeMs) / (timeMs - last.timeMs || 1));
      this.#reading = this.#tick(this.#rules.feeler.next(this.#tickAtMs, force));
      events.jump ||= this.#reading.jump;
      events.duck ||= this.#reading.duck;
    }
    this.#last = now;
    return { ...this.#reading, ...events };
  }

  #tick(feel: Feel): MotionReading {
    const { beats, steps, running, jumping, squatting } = this.#rules;
    const beat = beats.next(feel);
    steps.next(feel.timeMs, beat);
    const jump = jumping.next(feel, beat, steps.count > 1 && !steps.isQuick);
    const isLanding = feel.timeMs - this.#jumpedAtMs < LANDING_MS;
    if (jump) {
      // A runner keeps their pace over one jump. Jump after jump is not running.
      this.#isHopping = isLanding || this.#reading.intensity === 0;
      this.#jumpedAtMs = feel.timeMs;
    } else if (!isLanding) this.#isHopping = false;
    const pace = running.next(feel, steps);
    const intensity = this.#isHopping ? 0 : pace;
    const duck = squatting.next(feel, beat) && !isLanding;
    const stirring = Math.min(1, Math.max(0, feel.stir - TREMOR_G) / FULL_STIR_G);
    // Nobody may run on while counting as still.
    const motion = Math.max(stirring, intensity);
    return { intensity, jump, duck, motion, ...this.#tilt.next(feel, intensity > 0) };
  }
}
