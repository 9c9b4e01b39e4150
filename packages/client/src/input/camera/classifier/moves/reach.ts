import { type Body, isVisible, type Point } from "../body.ts";
import type { Moment } from "./moment.ts";

/** Shoulder to wrist, in body lengths. It is nearly the same share of a child as of an adult. */
const ARM = 0.4;

/** Where a hand is from its shoulder, in arm lengths. A hanging arm is at up = −1, and one aimed at the camera at 0. */
export interface Reach {
  /** Away from the body. */
  out: number;
  up: number;
}

export type Reaches = Record<"left" | "right", Reach>;

/** A hand past the picture's edge is taken to be in line with its upper arm. */
function handOf(body: Body, side: "left" | "right"): Point {
  const [shoulder, elbow, wrist] = [body[`${side}_shoulder`], body[`${side}_elbow`], body[`${side}_wrist`]];
  if (isVisible(wrist)) return wrist;
  if (!isVisible(elbow)) return { x: shoulder.x, y: Math.max(wrist.y, elbow.y) };
  return { x: 2 * elbow.x - shoulder.x, y: 2 * elbow.y - shoulder.y };
}

/** Sides go by place in the mirror and not by the model's labels, which it swaps when it cannot see a face. */
export function reachesOf({ body, length }: Pick<Moment, "body" | "length">): Reaches {
  const reach = (side: "left" | "right", outward: 1 | -1): Reach => {
    const [shoulder, hand] = [body[`${side}_shoulder`], handOf(body, side)];
    return { out: (outward * (hand.x - shoulder.x)) / (ARM * length), up: (shoulder.y - hand.y) / (ARM * length) };
  };
  const facing = body.left_shoulder.x >= body.right_shoulder.x;
  return { left: reach(facing ? "left" : "right", 1), right: reach(facing ? "right" : "left", -1) };
}
