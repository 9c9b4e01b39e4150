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
