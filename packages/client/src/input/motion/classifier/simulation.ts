/** What a phone feels on a body that moves by the textbook, for tests. */
import { between, type Random } from "@romp/shared/random";
import { GRAVITY_MPS2 } from "./feel.ts";
import type { MotionSample } from "./motion-classifier.ts";

/** A stretch of movement: the upward force in g at each moment of it, and any sideways force. */
export interface Stretch {
  ms: number;
  upAt(ms: number): number;
  acrossAt?(ms: number): number;
}

/** In degrees: how far the screen is raised from flat, and its right edge dropped. */
interface Hold {
  pitch: number;
  roll: number;
}

const wave = (ms: number, periodMs: number): number => Math.sin((2 * Math.PI * ms) / periodMs);
const mpsToGMs = (mps: number): number => (1000 * mps) / GRAVITY_MPS2;

export const stand = (ms: number): Stretch => ({ ms, upAt: () => 1 });
export const fly = (ms: number): Stretch => ({ ms, upAt: () => 0 });

/** Smoothly adds `mps` of upward speed. */
export function push(ms: number, mps: number): Stretch {
  return { ms, upAt: (at) => 1 + (Math.PI / 2) * (mpsToGMs(mps) / ms) * wave(at, 2 * ms) };
}

/** From rest to rest, `metres` higher. */
export function lift(ms: number, metres: number): Stretch[] {
  const topMps = (2000 * metres) / ms;
  return [push(ms / 2, topMps), push(ms / 2, -topMps)];
}

/** A wind-up, a take-off, the flight and a landing on bent knees. */
export function jump(flightMs: number): [Stretch, Stretch, Stretch, ...Stretch[]] {
  const mps = (GRAVITY_MPS2 * flightMs) / 2000;
  return [push(280, -0.9), push(320, 0.9 + mps), fly(flightMs), push(220, mps + 0.5), push(350, -0.5)];
}

export function squat(wayMs: number, depthM: number): Stretch[] {
  const topMps = (2000 * depthM) / wayMs;
  return [push(wayMs / 2, -topMps), push(wayMs, 2 * topMps), push(wayMs / 2, -topMps)];
}

/** Each step bears the whole weight in the time that its foot is down. */
export function run(steps: number, stepMs: number, flightMs: number): Stretch {
  const downMs = stepMs - flightMs;
  const peak = (Math.PI / 2) * (stepMs / downMs);
  return { ms: steps * stepMs, upAt: (at) => (at % stepMs < downMs ? peak * wave(at % stepMs, 2 * downMs) : 0) };
}

export function walk(steps: number, stepMs: number, bobG: number): Stretch {
  return {
    ms: steps * stepMs,
    upAt: (at) => 1 + bobG * wave(at, stepMs),
    acrossAt: (at) => 0.1 * wave(at, 2 * stepMs),
  };
}

/** A jolt that the hand at once takes back. */
export const tap = (forceG: number): Stretch => ({ ms: 40, upAt: (at) => 1 - forceG * wave(at, 40) });

export function shake(ms: number, periodMs: number, upG: number, acrossG: number): Stretch {
  return { ms, upAt: (at) => 1 + upG * wave(at, periodMs), acrossAt: (at) => acrossG * wave(at, periodMs) };
}

interface Phone {
  perSecond: number;
  /** −1 for a browser with the other convention. */
  sign: number;
  holdAt(ms: number): Hold;
}

/** Samples come unevenly, with a hand's tremor, from a sensor that is a little out. */
export function record(stretches: readonly Stretch[], phone: Phone, random: Random): MotionSample[] {
  const scale = phone.sign * GRAVITY_MPS2 * between(random, 0.985, 1.015);
  const felt = (force: number): number => scale * (force + between(random, -0.012, 0.012));
  const samples: MotionSample[] = [];
  let [timeMs, startMs] = [0, 0];
  for (const { ms, upAt, acrossAt } of stretches) {
    for (; timeMs < startMs + ms; timeMs += (1000 / phone.perSecond) * between(random, 0.85, 1.15)) {
      const [up, across] = [upAt(timeMs - startMs), acrossAt?.(timeMs - startMs) ?? 0];
      const hold = phone.holdAt(timeMs);
      const [pitch, roll] = [(hold.pitch * Math.PI) / 180, (hold.roll * Math.PI) / 180];
      const level = up * Math.cos(roll) + across * Math.sin(roll);
      const x = across * Math.cos(roll) - up * Math.sin(roll);
      samples.push({ timeMs, x: felt(x), y: felt(level * Math.sin(pitch)), z: felt(level * Math.cos(pitch)) });
    }
    startMs += ms;
  }
  return samples;
}
