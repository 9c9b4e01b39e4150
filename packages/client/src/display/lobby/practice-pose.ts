import type { InputState } from "@romp/shared/input/input-state";
import type { Puppet, PuppetPose } from "../../kit/heroes/puppet.ts";

/** How far up and down the stage a full aim takes a hero, as a share of a jump. */
const AIM_DEPTH = 0.5;

/** A hero that is trying the moves out: it runs a little way towards its player's aim. */
export function practicePose(puppet: Puppet, input: InputState, nowMs: number, resting: "idle" | "cheer"): PuppetPose {
  puppet.input = input;
  const { move, phase, lane, lift } = puppet.poseAt(nowMs, resting);
  return {
    move,
    phase,
    lane: Math.max(-1, Math.min(1, lane + input.aim.x)),
    lift: lift - AIM_DEPTH * input.aim.y,
  };
}
