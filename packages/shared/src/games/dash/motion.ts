/** How a runner's body answers its player. */
import { gentleRun, type OneShot, type PlayerInput, TOGGLE_CAP } from "../../kit/index.ts";
import { COURSE_M } from "./course.ts";
import type { Runner, Stunt } from "./runner.ts";
import { DUCK_MS, JUMP_MS } from "./view.ts";

const SLOWEST_RUN_MPS = 2.4;
const FASTEST_RUN_MPS = 8;
const ACCELERATION_MPS2 = 7;
const BOOST = 1.15;
const WASTED_STUNT_SLOWDOWN = 0.7;
const STUMBLE_MPS = 1;
const LAST_STRETCH_M = 70;
const AUTO_RUN_INTENSITY = 0.65;
/** At the gentler pace slow legs count for more. */
const GENTLE_HELP = 0.55;

/** The same for everyone, so that the seconds spent getting down and up cost a camera player nothing. */
const WALKWAY_MPS = 6.25;
/** The slow way across a gorge, as a share of running speed. */
const BRIDGE_PACE = 0.45;
/** Slower than a good run: away from gorges, thumbs gain nothing over people who would have to lie down. */
const TRACK_FLIGHT_MPS = 5;
const TANK_MS = 4500;
/** Thumbs and knees never hold one exact pace for longer. The Run toggle and a held key do. */
const STEADY_MS = 3000;

function endStunt(runner: Runner, stunt: Stunt | null): null {
  if (!stunt || stunt.used || runner.ground !== "track") return null;
  runner.speedMps *= WASTED_STUNT_SLOWDOWN;
  runner.stride = 0;
  return null;
}

export function startStunt(runner: Runner, oneShot: OneShot, timeMs: number): void {
  if (oneShot === "jump") {
    endStunt(runner, runner.jump);
    // People crouch before they jump. That crouch is dropped, free of charge.
    runner.duck = null;
    runner.jump = { endsAtMs: timeMs + JUMP_MS, used: false };
  } else {
    endStunt(runner, runner.duck);
    // So is the one they land with.
    runner.duck = { endsAtMs: timeMs + DUCK_MS, used: runner.jump !== null };
  }
}

function runningSpeed(runner: Runner, intensity: number): number {
  const legs = gentleRun(intensity, runner.assists.includes("gentle") ? GENTLE_HELP : 0);
  const effort = runner.assists.includes("auto_run") ? Math.max(legs, AUTO_RUN_INTENSITY) : legs;
  if (effort === 0) return 0;
  const kick = runner.distanceM > COURSE_M - LAST_STRETCH_M ? runner.traits.finishKick : 1;
  return (SLOWEST_RUN_MPS + (FASTEST_RUN_MPS - SLOWEST_RUN_MPS) * effort) * kick;
}

function wantedSpeed(runner: Runner, intensity: number, timeMs: number): number {
  if (timeMs < runner.stumbleEndsAtMs) return Math.min(runner.speedMps, STUMBLE_MPS);
  if (runner.ground === "launch" || runner.ground === "landing") return WALKWAY_MPS;
  if (runner.ground === "gorge") {
    return runner.flying ? runner.traits.gorgeFlightMps : runningSpeed(runner, intensity) * BRIDGE_PACE;
  }
  if (runner.flying) return TRACK_FLIGHT_MPS;
  // Nobody can do high knees in mid-squat or mid-step, so a move carries on at the stride it began with.
  const isCarried = runner.jump !== null || runner.duck !== null || timeMs < runner.carriedUntilMs;
  const effort = isCarried ? Math.max(intensity, runner.stride) : intensity;
  return runningSpeed(runner, effort) * (runner.boostMs > 0 ? BOOST : 1);
}

function burnFuel(runner: Runner, plank: boolean, dtMs: number): void {
  if (runner.ground === "launch") runner.fuel = 1;
  const assisted = runner.ground === "gorge" && runner.assists.includes("no_plank");
  runner.flying = (plank || assisted) && runner.fuel > 0;
  if (runner.flying && runner.ground !== "launch") runner.fuel = Math.max(0, runner.fuel - dtMs / TANK_MS);
}

function countEffort(runner: Runner, intensity: number, timeMs: number, dtMs: number): void {
  const changedPace = intensity > 0 && runner.stride > 0 && intensity !== runner.stride;
  if (changedPace) runner.workingUntilMs = timeMs + STEADY_MS;
  if (intensity > TOGGLE_CAP || timeMs < runner.workingUntilMs) runner.effortMs += intensity * dtMs;
}

export function moveRunner(runner: Runner, input: PlayerInput, timeMs: number, dtMs: number): void {
  runner.lane = input.lane;
  if (runner.jump && timeMs >= runner.jump.endsAtMs) runner.jump = endStunt(runner, runner.jump);
  if (runner.duck && timeMs >= runner.duck.endsAtMs) runner.duck = endStunt(runner, runner.duck);
  for (const oneShot of input.oneShots) startStunt(runner, oneShot, timeMs);
  burnFuel(runner, input.plank, dtMs);

  const dtS = dtMs / 1000;
  const change = wantedSpeed(runner, input.intensity, timeMs) - runner.speedMps;
  runner.speedMps += Math.max(-ACCELERATION_MPS2 * dtS, Math.min(ACCELERATION_MPS2 * dtS, change));
  runner.distanceM += runner.speedMps * dtS;

  if (runner.speedMps > 0) runner.movedAtMs = timeMs;
  countEffort(runner, input.intensity, timeMs, dtMs);
  if (input.intensity > 0 || runner.speedMps === 0) runner.stride = input.intensity;
  if (runner.ground === "gorge" && runner.flying) runner.gorgeFlownM += runner.speedMps * dtS;
  const canBoost = runner.ground === "track" && runner.speedMps > SLOWEST_RUN_MPS;
  if (canBoost) runner.boostMs = Math.max(0, runner.boostMs - dtMs);
}

export function trip(runner: Runner, untilMs: number): void {
  runner.stumbleEndsAtMs = untilMs;
  runner.speedMps = Math.min(runner.speedMps, STUMBLE_MPS);
  runner.boostMs = 0;
  runner.stride = 0;
  runner.stumbles++;
}
