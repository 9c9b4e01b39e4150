import { ARM_POSES, type ArmPose, type Arms } from "@romp/shared/input/moves";
import type { Side } from "../pen.ts";

/** A held pose, standing or squatting: the left arm, then the right. */
type ArmsMove = `${"arms" | "squat"} ${ArmPose} ${ArmPose}`;
export type HeroMove = "idle" | "run" | "jump" | "duck" | "fly" | "stumble" | "cheer" | ArmsMove;
export type HeroView = "front" | "back";
export type Mood = "calm" | "keen" | "joy" | "wince" | "dizzy";

export interface HeroPose {
  view: HeroView;
  move: HeroMove;
  /** 0 to 1. Idle, run, fly and cheer loop; jump, duck and stumble play once. */
  phase: number;
}

/** One instant of a move, in terms that fit every hero's body. Lengths are in box units, angles in radians. */
export interface Stance {
  /** A shade's hat takes the place of whatever the hero has on top. */
  wearsHat?: boolean;
  front: boolean;
  mood: Mood;
  /** Height of the whole hero above the ground point. */
  hop: number;
  /** Above 1 is tall and thin, below 1 short and wide. */
  stretch: number;
  lean: number;
  headTilt: number;
  /** 0 standing, 1 with hips and head as low as they go. */
  crouch: number;
  /** How far each foot moves outwards. */
  straddle: number;
  /** 0 planted, 1 kicked right up. */
  kick: (side: Side) => number;
  /** 0 hanging, π straight up. */
  arm: (side: Side) => number;
  /** The length of an arm that is held out to be read from across a room. Null for its natural length. */
  reach: (side: Side) => number | null;
  /** -1 to 1: the sideways swing of tails and scarves, which trails the body's. */
  sway: number;
  /** Ears and tufts: below 0 pricked up, 1 flattened outwards. */
  droop: number;
}

const REST: Omit<Stance, "front"> = {
  mood: "calm",
  hop: 0,
  stretch: 1,
  lean: 0,
  headTilt: 0,
  crouch: 0,
  straddle: 0,
  kick: () => 0,
  arm: () => 0.5,
  reach: () => null,
  sway: 0,
  droop: 0,
};

const { sin, cos, abs, max, min, PI } = Math;

export function armsMove({ left, right }: Arms, squats = false): ArmsMove {
  return `${squats ? "squat" : "arms"} ${left} ${right}`;
}

/** A table with a row for every held pose. */
export function forEachPose<Row>(rowOf: (arms: Arms, squats: boolean) => Row): Record<ArmsMove, Row> {
  const everyArms = ARM_POSES.flatMap((left) => ARM_POSES.map((right) => ({ left, right })));
  const rows = everyArms.flatMap((arms) => [false, true].map((low) => [armsMove(arms, low), rowOf(arms, low)]));
  return Object.fromEntries(rows);
}

const HELD_ARM = {
  down: { angle: 0.4, reach: null },
  side: { angle: PI / 2, reach: 76 },
  up: { angle: 2.6, reach: 122 },
} satisfies Record<ArmPose, { angle: number; reach: number | null }>;

/** Each move as its difference from rest. `turn` is the phase in radians. */
const MOVES: Record<HeroMove, (phase: number, turn: number) => Partial<Stance>> = {
  ...forEachPose(
    ({ left, right }, squats) =>
      (_: number, turn: number): Partial<Stance> => ({
        mood: "keen",
        stretch: (squats ? 0.78 : 1) + 0.01 * cos(turn),
        ...(squats && { crouch: 1, straddle: 22, droop: 1 }),
        arm: (side) => HELD_ARM[side < 0 ? left : right].angle,
        reach: (side) => HELD_ARM[side < 0 ? left : right].reach,
      }),
  ),
  idle: (_, turn) => ({
    stretch: 1 + 0.02 * sin(turn),
    headTilt: -0.05 * cos(turn),
    arm: () => 0.55 + 0.08 * sin(turn - 0.8),
    sway: 0.35 * sin(turn - 1),
    droop: 0.06 * sin(turn + 1),
  }),
  run: (_, turn) => ({
    mood: "keen",
    hop: 9 * sin(turn) ** 2,
    stretch: 0.98 - 0.04 * cos(2 * turn - 0.6),
    lean: -0.07 * sin(turn),
    headTilt: 0.09 * sin(turn - 0.6),
    kick: (side) => max(0, 0.12 + 0.88 * side * sin(turn)),
    arm: (side) => 1.05 - 0.7 * side * sin(turn),
    sway: sin(turn - 1.2),
    droop: 0.22 + 0.2 * cos(2 * turn - 1.4),
  }),
  // Starts already airborne: a wind-up would read as input lag.
  jump: (phase) => {
    const tuck = sin(PI * phase);
    return {
      mood: "joy",
      stretch: 1.08 - 0.1 * tuck - 0.2 * phase ** 6,
      lean: 0.08 * tuck,
      straddle: 18 * tuck,
      kick: (side) => tuck * (0.8 - 0.2 * side),
      arm: (side) => 2.1 - phase ** 3 - 0.15 * side * tuck,
      sway: -cos(PI * phase),
      droop: 0.7 - 0.9 * min(1, 1.5 * phase),
    };
  },
  duck: (phase, turn) => {
    const crouch = min(1, 0.8 + 2 * phase, 0.4 + 4 * (1 - phase));
    return {
      mood: "wince",
      crouch,
      stretch: 1 - 0.27 * crouch,
      lean: 0.025 * sin(2 * turn),
      straddle: 20 * crouch,
      arm: () => 0.5 + 0.8 * crouch,
      sway: 0.4 * sin(2 * turn),
      droop: 1.15 * crouch,
    };
  },
  fly: (_, turn) => ({
    mood: "joy",
    hop: 16 + 2 * sin(turn),
    stretch: 0.97,
    lean: 0.02 * cos(turn),
    straddle: -5,
    kick: (side) => 0.2 + 0.15 * side * sin(turn),
    arm: (side) => 1.65 + 0.1 * side * cos(turn),
    sway: 0.6 * sin(turn),
    droop: 0.6 + 0.12 * cos(turn),
  }),
  stumble: (phase, turn) => {
    const reel = (1 - phase ** 2) * cos(1.5 * turn);
    return {
      mood: "dizzy",
      stretch: 0.95 - 0.14 * (1 - phase) ** 4,
      lean: 0.19 * reel,
      headTilt: 0.2 * sin(1.5 * turn + 0.6),
      straddle: 7,
      kick: (side) => max(0, -side * reel),
      arm: (side) => 1.5 + 0.8 * side * sin(2 * turn + 1),
      sway: -reel,
      droop: 0.75,
    };
  },
  cheer: (phase, turn) => {
    const air = abs(sin(PI * phase));
    return {
      mood: "joy",
      hop: 14 * air,
      stretch: 0.88 + 0.14 * air,
      lean: 0.05 * sin(turn),
      headTilt: 0.1 * sin(turn),
      straddle: 10 * air,
      kick: () => 0.45 * air,
      arm: (side) => 1.75 + 0.35 * air + 0.12 * side * sin(turn),
      sway: sin(turn),
      droop: 0.2 + 0.25 * sin(turn),
    };
  },
};

export function stanceOf({ view, move, phase }: HeroPose): Stance {
  return { ...REST, front: view === "front", ...MOVES[move](phase, 2 * PI * phase) };
}
