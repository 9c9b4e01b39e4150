import type { InputMessage } from "../protocol/client-messages.ts";
import { AT_REST, type InputState, type OneShot } from "./input-state.ts";
import { EASY_POSTURE, isAiming, isSameArms, NOTICEABLE_MOTION, type Posture } from "./moves.ts";

export interface InputTimeouts {
  runningTimeoutMs: number;
  plankTimeoutMs: number;
  laneTimeoutWarnMs: number;
}

/** One seat's heartbeats, folded into one state. */
export interface SeatInput {
  state: InputState;
  /** Silence is counted from these, so a message with grace sets them in the future. */
  runHeardAtMs: number;
  plankHeardAtMs: number;
  /** Null while there is no posture to let go of. */
  postureHeardAtMs: number | null;
  /** Null before the first lane heartbeat, and once its silence has been reported. */
  laneHeardAtMs: number | null;
  /** Waiting for the next tick. */
  oneShots: OneShot[];
  choice: number | null;
  hasMovedArms: boolean;
}

/**
 * What a message amounted to. An edge is shown at once; activity waits for the tick;
 * a resting heartbeat is no sign of a person.
 */
export type InputEffect = "edge" | OneShot | "choice" | "activity" | "resting";

export function newSeatInput(): SeatInput {
  return {
    state: { ...AT_REST },
    runHeardAtMs: 0,
    plankHeardAtMs: 0,
    postureHeardAtMs: null,
    laneHeardAtMs: null,
    oneShots: [],
    choice: null,
    hasMovedArms: false,
  };
}

/** How often a phone must repeat what it holds. The last third of a timeout is left for the network's jitter. */
export function heartbeatMsFor({ runningTimeoutMs, plankTimeoutMs }: InputTimeouts): number {
  return Math.ceil((2 * Math.min(runningTimeoutMs, plankTimeoutMs)) / 3);
}

/** Takes in whichever held states a message speaks of. */
function hold(input: SeatInput, { intensity, lane, plank }: Partial<InputState>, nowMs: number): InputEffect {
  const { state } = input;
  const running = intensity === undefined ? state.running : intensity > 0;
  const isEdge =
    running !== state.running || (lane ?? state.lane) !== state.lane || (plank ?? state.plank) !== state.plank;
  state.running = running;
  state.intensity = intensity ?? state.intensity;
  state.lane = lane ?? state.lane;
  state.plank = plank ?? state.plank;
  if (intensity !== undefined) input.runHeardAtMs = nowMs;
  if (plank !== undefined) input.plankHeardAtMs = nowMs;
  if (isEdge) return "edge";
  return intensity || plank ? "activity" : "resting";
}

/** Arms stay where a thumb left them, so only a change of them is a sign of a person. */
function holdPosture(input: SeatInput, { arms, aim, motion }: Partial<Posture>, nowMs: number | null): InputEffect {
  const { state } = input;
  const armsBefore = state.arms;
  state.arms = arms ?? EASY_POSTURE.arms;
  state.aim = aim ?? EASY_POSTURE.aim;
  state.motion = motion ?? 0;
  input.postureHeardAtMs = arms || aim || motion ? nowMs : null;
  if (!isSameArms(armsBefore, state.arms)) return "edge";
  return isAiming(state) || state.motion >= NOTICEABLE_MOTION ? "activity" : "resting";
}

export function foldInput(input: SeatInput, message: InputMessage, nowMs: number): InputEffect {
  switch (message.type) {
    case "phone:input": {
      // It is not repeated for the lane's sake, so its silence is no cause for a warning.
      input.laneHeardAtMs = null;
      const heardAtMs = nowMs + (message.data.graceMs ?? 0);
      const ofLegs = hold(input, message.data, heardAtMs);
      const ofPosture = holdPosture(input, message.data, heardAtMs);
      input.hasMovedArms ||= ofPosture === "edge";
      return ofLegs === "edge" || ofPosture === "resting" ? ofLegs : ofPosture;
    }
    case "phone:choice":
      input.choice = message.data.index;
      return "choice";
    case "phone:running_state":
      return hold(input, message.data, nowMs);
    case "phone:plank_state":
      return hold(input, { plank: message.data.active }, nowMs);
    case "phone:lane_position":
      input.laneHeardAtMs = nowMs;
      return hold(input, message.data, nowMs);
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
  if (nowMs - (input.postureHeardAtMs ?? nowMs) > timeouts.plankTimeoutMs) holdPosture(input, {}, null);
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
  holdPosture(input, {}, null);
  forgetPresses(input);
}

/** A jump, a duck or a choice reaches one step of a game at most. */
export function forgetPresses(input: SeatInput): void {
  if (input.oneShots.length > 0) input.oneShots = [];
  input.choice = null;
  input.hasMovedArms = false;
}
