import { between, chance, type Random, seeded } from "@romp/shared/random";
import { PoseClassifier } from "../pose-classifier.ts";
import type { PoseReading } from "../reading.ts";
import { JOINTS, type Skeleton } from "../skeleton.ts";
import { type Figure, jointsOf, radians } from "./figure.ts";
import { hold, type Motion } from "./motions.ts";

/** In statures: a joint this far behind the head is hidden by the rest of the body. */
const HIDDEN_BEHIND = 0.6;

const USUAL = {
  statureM: 1.75,
  distanceM: 3,
  lensHeightM: 0.8,
  /** How far the phone leans back. */
  tiltDegrees: 0,
  aspect: 4 / 3,
  /** In picture heights. */
  focalLength: 1,
  fps: 30,
  /** The most that the model misplaces a landmark each way, in statures. */
  jitter: 0.008,
  /** The share of frames in which the model finds nobody. */
  dropouts: 0.03,
  seed: 1,
};
type SetUp = typeof USUAL;

/** Every move must read the same in each of these. */
export const SET_UPS: [name: string, setUp: Partial<SetUp>][] = [
  ["an adult", {}],
  ["a small child", { statureM: 1.1, distanceM: 2.4, seed: 2 }],
  ["a distant player", { distanceM: 5, jitter: 0.014, seed: 3 }],
  ["a portrait phone", { aspect: 9 / 16, focalLength: 0.75, distanceM: 3.4, seed: 4 }],
  ["a phone on the floor", { lensHeightM: 0.1, tiltDegrees: 15, seed: 5 }],
  ["a phone on a high shelf", { lensHeightM: 1.6, tiltDegrees: -12, seed: 6 }],
  ["a slow phone", { fps: 12, seed: 7 }],
  ["a fast phone", { fps: 60, dropouts: 0.1, seed: 8 }],
];

/** One webcam that shares its pictures among four people. */
export const SHARED_WEBCAM: typeof SET_UPS = [
  ["an adult at 8 pictures a second", { fps: 8, seed: 9 }],
  ["a small child at 8 pictures a second", { fps: 8, statureM: 1.05, jitter: 0.012, seed: 10 }],
];

export interface TimedReading extends PoseReading {
  /** Since the motion began. */
  atMs: number;
}

/** A pinhole camera and an imperfect pose model in front of the real classifier, for tests. */
export class Room {
  readonly classifier = new PoseClassifier();
  readonly setUp: SetUp;
  readonly #random: Random;
  #timeMs = 0;

  constructor(setUp: Partial<SetUp> = {}) {
    this.setUp = { ...USUAL, ...setUp };
    this.#random = seeded(this.setUp.seed);
  }

  static calibrated(setUp: Partial<SetUp> = {}): Room {
    const room = new Room(setUp);
    room.watch(hold(2500));
    return room;
  }

  /** Films until the first motion ends, at an uneven frame rate. Each further motion is another person. */
  watch(motion: Motion, ...others: Motion[]): TimedReading[] {
    const { fps, aspect, dropouts } = this.setUp;
    const readings: TimedReading[] = [];
    for (let atMs = 0; atMs < motion.ms; atMs += between(this.#random, 800, 1200) / fps) {
      const figures = chance(this.#random, dropouts) ? [] : [motion, ...others].map((each) => each.at(atMs));
      const people = figures.flatMap((figure) => (figure ? [this.film(figure)] : []));
      readings.push({ ...this.classifier.read({ timeMs: this.#timeMs + atMs, aspect, people }), atMs });
    }
    this.#timeMs += motion.ms;
    return readings;
  }

  /** Lets time pass in which no picture is read. */
  stall(ms: number): void {
    this.#timeMs += ms;
  }

  film(figure: Figure): Skeleton {
    const { statureM, distanceM, lensHeightM, tiltDegrees, aspect, focalLength, jitter } = this.setUp;
    const [sin, cos] = [Math.sin(radians(tiltDegrees)), Math.cos(radians(tiltDegrees))];
    const error = (): number => between(this.#random, -jitter, jitter);
    const joints = jointsOf(figure);
    return JOINTS.map((joint) => {
      const { left, up, back } = joints[joint];
      const [upM, awayM] = [(up + error()) * statureM - lensHeightM, distanceM + back * statureM];
      const scale = focalLength / (awayM * cos + upM * sin);
      const x = 0.5 + ((left + error()) * statureM * scale) / aspect;
      const y = 0.5 - (upM * cos - awayM * sin) * scale;
      const hidden = Math.min(x, y) < 0 || Math.max(x, y) > 1 || back - joints.nose.back > HIDDEN_BEHIND;
      // Far below the picture the model is guessing.
      const guess = y > 1.1 ? 12 * error() : 0;
      return [x + guess, y + Math.abs(guess), hidden ? 0.2 : 0.95];
    });
  }
}

/** What a game would have been told: the events counted, and each lane in the order it was entered. */
export function tally(readings: readonly PoseReading[]): { jumps: number; ducks: number; lanes: number[] } {
  return {
    jumps: readings.filter(({ jump }) => jump).length,
    ducks: readings.filter(({ duck }) => duck).length,
    lanes: readings.map(({ lane }) => lane).filter((lane, index, lanes) => lane !== lanes[index - 1]),
  };
}

export const NOTHING = { jumps: 0, ducks: 0, lanes: [0] };
