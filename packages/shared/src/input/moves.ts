/** Everything that a game can ask of a player. Touch, keys, a gamepad, a camera and bots each supply all of them. */
export const MOVES = ["run", "lane", "jump", "duck", "plank", "arms", "aim", "still", "choice"] as const;
export type Move = (typeof MOVES)[number];

/** What a game reads when it does not say. */
export const RACE_MOVES: readonly Move[] = ["run", "lane", "jump", "duck", "plank"];

export const ARM_POSES = ["down", "side", "up"] as const;
export type ArmPose = (typeof ARM_POSES)[number];

/** As in a mirror: `left` is the player's own left, and the arm on the left of the screen. */
export interface Arms {
  left: ArmPose;
  right: ArmPose;
}

/** Each from −1 to 1, with x to the right and y down the screen. */
export interface Aim {
  x: number;
  y: number;
}

export const MOST_CHOICES = 4;

/** The held moves beyond running, lanes and planks. */
export interface Posture {
  arms: Arms;
  aim: Aim;
  /** How much the player is moving, from 0 for a statue to 1. */
  motion: number;
}

export const EASY_POSTURE: Readonly<Posture> = {
  arms: { left: "down", right: "down" },
  aim: { x: 0, y: 0 },
  motion: 0,
};

/** Less motion than this is a camera's noise or a breath, and no sign that anyone is playing. */
export const NOTICEABLE_MOTION = 0.2;

export const isSameArms = (one: Arms, other: Arms): boolean => one.left === other.left && one.right === other.right;
export const hasArmsOut = ({ arms }: Posture): boolean => !isSameArms(arms, EASY_POSTURE.arms);
export const isAiming = ({ aim }: Posture): boolean => aim.x !== 0 || aim.y !== 0;
export const isAtEase = (posture: Posture): boolean => !hasArmsOut(posture) && !isAiming(posture) && !posture.motion;

/** A posture as messages carry it: whatever is at rest is left out. */
export function postureData(posture: Posture): Partial<Posture> {
  const { arms, aim, motion } = posture;
  return { ...(hasArmsOut(posture) && { arms }), ...(isAiming(posture) && { aim }), ...(motion > 0 && { motion }) };
}
