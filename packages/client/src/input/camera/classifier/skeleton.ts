export const JOINTS = [
  "nose",
  "left_shoulder",
  "right_shoulder",
  "left_elbow",
  "right_elbow",
  "left_wrist",
  "right_wrist",
  "left_hip",
  "right_hip",
  "left_knee",
  "right_knee",
  "left_ankle",
  "right_ankle",
] as const;

/** Where each of JOINTS is among BlazePose's landmarks. */
export const BLAZE_POSE_JOINTS = [0, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28];
export type Joint = (typeof JOINTS)[number];

/** Fractions of the picture, y down. The picture is not mirrored: a step to the player's left raises x. */
export type Landmark = readonly [x: number, y: number, visibility: number];

/** One person: a landmark for each of JOINTS, in that order. */
export type Skeleton = readonly Landmark[];

export interface PoseFrame {
  /** When the picture was taken, on any clock that only runs forward. */
  timeMs: number;
  /** The picture's width over its height. */
  aspect: number;
  /** Everyone the model found, in any order. */
  people: readonly Skeleton[];
}
