import { type Figure, jointsOf, STANDING } from "./figure.ts";

/** A stretch of movement. A figure of null is out of view. */
export interface Motion {
  ms: number;
  at(timeMs: number): Figure | null;
}

type Shape = Partial<Figure>;

/** In statures a second squared, for someone 1.6 m tall. */
const GRAVITY = 6.1;
const TIPTOE = 0.04;

function legs(thigh: number, shin: number): Shape {
  return { leftThigh: thigh, rightThigh: thigh, leftShin: shin, rightShin: shin };
}

export const SQUATTING = { ...legs(75, -30), torso: 30, arms: 70 };
export const HANDS_ON_FLOOR = { ...legs(95, -50), torso: 70, arms: 10 };
export const PLANKING = { ...legs(-70, -70), torso: 72 };
export const LYING = { ...legs(-90, -90), torso: 90, arms: 90 };
export const BOWING = { ...legs(10, 5), torso: 80 };
export const SITTING = { ...legs(90, 0), leftForearm: 45, rightForearm: 45 };
export const HANDS_UP = { arms: 170 };
const WOUND_UP = { ...legs(35, -25), torso: 15, arms: -30 };

function blend(from: Shape, to: Shape, share: number): Figure {
  const [start, end] = [
    { ...STANDING, ...from },
    { ...STANDING, ...to },
  ];
  const figure = { ...STANDING };
  for (const key of Object.keys(figure) as (keyof Figure)[]) figure[key] = start[key] + (end[key] - start[key]) * share;
  return figure;
}

export function hold(ms: number, shape: Shape = {}): Motion {
  return { ms, at: () => ({ ...STANDING, ...shape }) };
}

export function vanish(ms: number): Motion {
  return { ms, at: () => null };
}

/** Starts and ends at rest. */
export function move(ms: number, from: Shape, to: Shape): Motion {
  return { ms, at: (timeMs) => blend(from, to, (1 - Math.cos((Math.PI * timeMs) / ms)) / 2) };
}

/** The last motion's final figure is held once the rest are over. */
export function inTurn(...motions: Motion[]): Motion {
  return {
    ms: motions.reduce((sum, { ms }) => sum + ms, 0),
    at(timeMs) {
      let leftMs = timeMs;
      for (const motion of motions) {
        if (leftMs < motion.ms) return motion.at(leftMs);
        leftMs -= motion.ms;
      }
      const last = motions.at(-1);
      return last?.at(last.ms) ?? null;
    },
  };
}

/** Does `motion` on the spot that `path` has reached, facing the way it faces. */
export function along(path: Motion, motion: Motion): Motion {
  return {
    ms: motion.ms,
    at(timeMs) {
      const [spot, figure] = [path.at(Math.min(timeMs, path.ms)), motion.at(timeMs)];
      return spot && figure && { ...figure, left: spot.left, back: spot.back, turn: spot.turn };
    },
  };
}

/** Running on the spot. As the legs change over the hips rise by `bounce`, and the more they do, the more both knees are bent. */
export function run(ms: number, { thighDegrees = 85, stepsPerSecond = 3, bounce = 0.05 } = {}): Motion {
  const steps = Math.round((ms / 1000) * stepsPerSecond);
  return {
    ms,
    at(timeMs) {
      const step = (timeMs / ms) * steps;
      const swing = Math.sin(Math.PI * step);
      const spring = bounce * Math.min(1, step, steps - step);
      const overlap = Math.min(1, spring / 0.05);
      const thigh = (sign: number): number => (thighDegrees * Math.max(0, sign * swing + overlap)) / (1 + overlap);
      const [leftThigh, rightThigh] = [thigh(1), thigh(-1)];
      const [leftShin, rightShin] = [-Math.min(leftThigh, 45), -Math.min(rightThigh, 45)];
      const figure = { ...STANDING, leftThigh, leftShin, rightThigh, rightShin };
      const folded = jointsOf(STANDING).left_hip.up - jointsOf(figure).left_hip.up;
      return { ...figure, air: folded + spring * (1 - swing ** 2) };
    },
  };
}

/** A runner's arms, with the rest of the body in `shape`. */
export function pumpArms(ms: number, shape: Shape, { degrees = 45, stepsPerSecond = 3 } = {}): Motion {
  return {
    ms,
    at(timeMs) {
      const swing = degrees * Math.sin((Math.PI * timeMs * stepsPerSecond) / 1000);
      return { ...STANDING, ...shape, leftForearm: 90 + swing, rightForearm: 90 - swing };
    },
  };
}

/** Into a shape, held for `ms`, and out again. */
export function strike(shape: Shape, ms: number, from: Shape = {}): Motion {
  const whole = { ...from, ...shape };
  return inTurn(move(STRIKE_MS, from, whole), hold(ms, whole), move(STRIKE_MS, whole, from));
}

const STRIKE_MS = 300;
export const TAKE_OFF_MS = 450;

/** A wind-up, a push onto tiptoe, a ballistic flight of `height` from TAKE_OFF_MS, and a soft landing. */
export function jump(height = 0.14, windUp: Shape = WOUND_UP): Motion {
  const speed = Math.sqrt(2 * GRAVITY * height);
  const pushMs = 170;
  const extend = (share: number): Figure => ({ ...blend(windUp, {}, share ** 3), air: TIPTOE * share ** 6 });
  return inTurn(
    move(TAKE_OFF_MS - pushMs, {}, windUp),
    { ms: pushMs, at: (timeMs) => extend(timeMs / pushMs) },
    {
      ms: (2000 * speed) / GRAVITY,
      at: (timeMs) => ({ ...STANDING, air: TIPTOE + (timeMs / 1000) * (speed - (GRAVITY * timeMs) / 2000) }),
    },
    { ms: pushMs, at: (timeMs) => extend(1 - timeMs / pushMs) },
    move(350, windUp, {}),
  );
}

export function squat(holdMs = 150, descentMs = 450): Motion {
  return inTurn(move(descentMs, {}, SQUATTING), hold(holdMs, SQUATTING), move(descentMs, SQUATTING, {}));
}

/** Turns side-on, puts the hands down, kicks the feet back, and gets up again `upAt` to the left of the start. */
export function plank(holdMs: number, upAt = 0): Motion {
  const turn = 90;
  const down = { ...HANDS_ON_FLOOR, turn };
  const flat = { ...PLANKING, turn, left: -0.5 };
  const stood = { turn, left: upAt };
  return inTurn(
    move(500, {}, { turn }),
    move(700, { turn }, down),
    move(600, down, flat),
    hold(holdMs, flat),
    move(700, flat, { ...down, ...stood }),
    move(700, { ...down, ...stood }, stood),
    move(500, stood, { left: upAt }),
  );
}
