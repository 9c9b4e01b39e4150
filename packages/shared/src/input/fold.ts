import type { InputMessage } from "../protocol/client-messages.ts";
import { AT_REST, type InputState, type OneShot } from "./input-state.ts";

export interface InputTimeouts {
  runningTimeoutMs: number;
  plankTimeoutMs: number;
  laneTimeoutWarnMs: number;
}

/** One seat's heartbeats, folded into one state. */
export interface SeatInput {
  state: InputState;
  runHeardAtMs: number;
  plankHeardAtMs: number;
  /** Null before the first lane heartbeat, and once its silence has been reported. */
  laneHeardAtMs: number | null;
  /** Waiting for the next tick. */
  oneShots: OneShot[];
}

/**
 * What a message amounted to. An edge is shown at once; activity waits for the tick;
 * a resting heartbeat is no sign of a person.
 */
export type InputEffect = "edge" | OneShot | "activity" | "resting";

export function newSeatInput(): SeatInput {
  return { state: { ...AT_REST }, runHeardAtMs: 0, plankHeardAtMs: 0, laneHeardAtMs: null, oneShots: [] };
}

function heldEffect(before: boolean, after: boolean): InputEffect {
  if (before !== after) return "edge";
  return after ? "activity" : "resting";
}

export function foldInput(input: SeatInput, message: InputMessage, nowMs: number): InputEffect {
  const { state } = input;
  switch (message.type) {
    case "phone:running_state": {
      const wasRunning = state.running;
      state.intensity = message.data.intensity;
      state.running = state.intensity > 0;
      input.runHeardAtMs = nowMs;
      return heldEffect(wasRunning, state.running);
    }
    case "phone:plank_state": {
      const wasPlanking = state.plank;
      state.plank = message.data.active;
      input.plankHeardAtMs = nowMs;
      return heldEffect(wasPlanking, state.plank);
    }
    case "phone:lane_position": {
      const moved = state.lane !== message.data.lane;
      state.lane = message.data.lane;
      input.laneHeardAtMs = nowMs;
      return moved ? "edge" : "resting";
    }
    case "phone:jump":
    case "phone:duck": {
      const oneShot = message.type === "phone:jump" ? "jump" : "duck";
      input.oneShots.push(oneShot);
      return oneShot;
    }
  }
}

function stopRunning({ state }: SeatInput): void {
  state.running = false;
  state.intensity = 0;
}

/** Silence means the player stopped: a dead phone must not keep running, or leave the jetpack on. */
export function expireInput(input: SeatInput, nowMs: number, timeouts: InputTimeouts): void {
  if (nowMs - input.runHeardAtMs > timeouts.runningTimeoutMs) stopRunning(input);
  if (nowMs - input.plankHeardAtMs > timeouts.plankTimeoutMs) input.state.plank = false;
}

/** True once per silence. The lane itself holds: nobody should be moved because their phone went quiet. */
export function laneFellSilent(input: SeatInput, nowMs: number, timeouts: InputTimeouts): boolean {
  if (input.laneHeardAtMs === null || nowMs - input.laneHeardAtMs <= timeouts.laneTimeoutWarnMs) return false;
  input.laneHeardAtMs = null;
  return true;
}

/** For a phone that has gone: nothing it held or pressed outlives it. */
export function releaseInput(input: SeatInput): void {
  stopRunning(input);
  input.state.plank = false;
  input.laneHeardAtMs = null;
  input.oneShots = [];
}
