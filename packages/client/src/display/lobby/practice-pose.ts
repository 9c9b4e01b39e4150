import type { InputState } from "@romp/shared/input/input-state";
import { hasArmsOut, isAiming } from "@romp/shared/input/moves";
import type { Puppet, PuppetPose } from "../../kit/heroes/puppet.ts";
import { armsMove } from "../../kit/heroes/stance.ts";

/** How far up and down the stage a full aim takes a hero, as a share of a jump. */
const AIM_DEPTH = 0.5;

/** A hero that is trying the moves out: it holds its player's arms, and runs a little way towards their aim. */
export function practicePose(puppet: Puppet, input: InputState, nowMs: number, resting: "idle" | "cheer"): PuppetPose {
  puppet.input = isAiming(input) ? { ...input, running: true } : input;
  const { move, phase, lane, lift } = puppet.poseAt(nowMs, resting);
  const holdsArms = hasArmsOut(input) && (move === resting || move === "duck");
  return {
    move: holdsArms ? armsMove(input.arms, move === "duck") : move,
    phase,
    lane: Math.max(-1, Math.min(1, lane + input.aim.x)),
    lift: lift - AIM_DEPTH * input.aim.y,
  };
}
