import { AT_REST, type InputState, type OneShot } from "@romp/shared/input/input-state";
import { hasArmsOut, isAiming } from "@romp/shared/input/moves";
import { MOVE_DURATION_MS } from "./hero-atlas.ts";
import { armsMove, type HeroMove } from "./stance.ts";

export interface PuppetPose {
  move: HeroMove;
  phase: number;
  /** −1 to 1, on its way to the player's lane. */
  lane: number;
  /** Height off the ground, as a share of a full jump. */
  lift: number;
}

const EASE_MS = 60;
const HOVER_LIFT = 0.45;

/** A hero, copying what its player does. */
export class Puppet {
  input: InputState = AT_REST;
  #oneShot: { move: OneShot; atMs: number } | null = null;
  #posedAtMs = 0;
  #lane = 0;
  #hover = 0;
  #strides = 0;

  fire(move: OneShot, atMs: number): void {
    this.#oneShot = { move, atMs };
  }

  /** `resting` is what it does when its player does nothing. */
  poseAt(nowMs: number, resting: "idle" | "cheer"): PuppetPose {
    const { running, intensity, lane, plank, arms } = this.input;
    const holdsArms = hasArmsOut(this.input);
    const elapsedMs = nowMs - this.#posedAtMs;
    const ease = 1 - Math.exp(-elapsedMs / EASE_MS);
    this.#posedAtMs = nowMs;
    this.#lane += (lane - this.#lane) * ease;
    this.#hover += ((plank ? HOVER_LIFT : 0) - this.#hover) * ease;
    this.#strides += (elapsedMs / MOVE_DURATION_MS.run) * (0.6 + 0.8 * intensity);

    const pose = (move: HeroMove, phase: number, lift = 0): PuppetPose => ({
      move,
      phase,
      lane: this.#lane,
      lift: Math.max(lift, this.#hover),
    });
    if (plank) return pose("fly", nowMs / MOVE_DURATION_MS.fly);
    if (this.#oneShot) {
      const { move, atMs } = this.#oneShot;
      const phase = (nowMs - atMs) / MOVE_DURATION_MS[move];
      if (phase < 1 && holdsArms && move === "duck") return pose(armsMove(arms, true), phase);
      if (phase < 1) return pose(move, phase, move === "jump" ? 4 * phase * (1 - phase) : 0);
    }
    if (running || isAiming(this.input)) return pose("run", this.#strides);
    return pose(holdsArms ? armsMove(arms) : resting, nowMs / MOVE_DURATION_MS[resting]);
  }
}
