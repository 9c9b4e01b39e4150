/** Between what a controller sends and what rules read. */
import type { BotIntent, PlayerInput } from "../games/game.ts";
import type { Lane } from "../input/input-state.ts";
import { EASY_POSTURE, type Move, type Posture } from "../input/moves.ts";

export interface Inputs extends Posture {
  /** How hard they are running, from 0 to 1. Thumbs reach 0.8. */
  run: number;
  lane: Lane;
  /** True in the one tick in which it arrives, as `duck` is, and as `choice` is not null. */
  jump: boolean;
  duck: boolean;
  plank: boolean;
  choice: number | null;
}

/** Only the moves that a game lists can be read. `still` is read as `motion`. */
export type Reads<M extends Move> = Pick<Inputs, M extends "still" ? "motion" : M>;

export function inputsOf({ intensity, lane, plank, oneShots, arms, aim, motion, choice }: PlayerInput): Inputs {
  return {
    run: intensity,
    lane,
    jump: oneShots.includes("jump"),
    duck: oneShots.includes("duck"),
    plank,
    arms,
    aim,
    // A controller that leaves `motion` out must not be able to run and be still at once.
    motion: oneShots.length > 0 ? 1 : Math.max(motion, intensity),
    choice,
  };
}

export function asPlayerInput(intent: BotIntent): PlayerInput {
  const { intensity, lane, plank, oneShot, choice = null } = intent;
  const { arms = EASY_POSTURE.arms, aim = EASY_POSTURE.aim, motion = 0 } = intent;
  const oneShots = oneShot ? [oneShot] : [];
  const commands = intent.command ? [intent.command] : [];
  return { running: intensity > 0, intensity, lane, plank, oneShots, arms, aim, motion, choice, commands };
}

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

type Wanted = Partial<Inputs> & Pick<BotIntent, "command">;

/** Turns what someone wants, tick by tick, into what their controller would send. The lane holds until changed. */
export function controller(): (wanted: Wanted) => BotIntent {
  let before: Wanted = {};
  let lane: Lane = 0;
  return (wanted) => {
    const { run = 0, plank = false, arms, aim, motion = 0, jump, duck, choice = null } = wanted;
    lane = wanted.lane ?? lane;
    const intent: BotIntent = {
      intensity: clamp(run, 0, 1),
      lane,
      plank,
      arms: arms ?? EASY_POSTURE.arms,
      aim: aim ? { x: clamp(aim.x, -1, 1), y: clamp(aim.y, -1, 1) } : EASY_POSTURE.aim,
      motion: clamp(motion, 0, 1),
      oneShot: jump && !before.jump ? "jump" : duck && !before.duck ? "duck" : null,
      choice: choice === before.choice ? null : choice,
    };
    if (wanted.command && JSON.stringify(wanted.command) !== JSON.stringify(before.command))
      intent.command = wanted.command;
    before = wanted;
    return intent;
  };
}
