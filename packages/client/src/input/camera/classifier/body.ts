import { JOINTS, type Joint, type Skeleton } from "./skeleton.ts";

/** In picture heights on both axes, so that angles and lengths are true at any aspect. y is down. */
export interface Point {
  x: number;
  y: number;
}

export type Body = Record<Joint, Point & { visibility: number }>;
export type Pair = "shoulder" | "elbow" | "wrist" | "hip" | "knee" | "ankle";

export const SIDES = ["left", "right"] as const;
const MIN_VISIBILITY = 0.5;
/** A body shorter than this share of the picture is a speck, and nothing can be measured against it. */
const MIN_SIZE = 0.05;

export function buildBody(place: (joint: Joint, index: number) => Body[Joint]): Body {
  return Object.fromEntries(JOINTS.map((joint, index) => [joint, place(joint, index)])) as Body;
}

/** Null unless the skeleton is whole and its shoulders are in view. */
export function toBody(skeleton: Skeleton, aspect: number): Body | null {
  const body = buildBody((_, index) => {
    const [x, y, visibility] = skeleton[index] ?? [Number.NaN, Number.NaN, 0];
    return { x: x * aspect, y, visibility };
  });
  const whole = Object.values(body).every(({ x, y, visibility }) => Number.isFinite(x + y + visibility));
  return whole && isSeen(body, "shoulder") && sizeOf(body) > MIN_SIZE ? body : null;
}

export function isVisible({ visibility }: Body[Joint]): boolean {
  return visibility >= MIN_VISIBILITY;
}

/** One side is enough: side-on, the near limb hides the far one. */
export function isSeen(body: Body, pair: Pair): boolean {
  return SIDES.some((side) => isVisible(body[`${side}_${pair}`]));
}

export function middle(body: Body, pair: Pair): Point {
  const left = body[`left_${pair}`];
  const right = body[`right_${pair}`];
  return { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 };
}

/** The y of whichever of the pair is nearer the floor. */
export function lowest(body: Body, pair: Pair): number {
  return Math.max(body[`left_${pair}`].y, body[`right_${pair}`].y);
}

/** How far the left of the pair is above the right. */
export function split(body: Body, pair: Pair): number {
  return body[`right_${pair}`].y - body[`left_${pair}`].y;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function shoulderWidth(body: Body): number {
  return distance(body.left_shoulder, body.right_shoulder);
}

/** Shoulders to the lower ankle. Standing, this is the body length that every move is measured in. */
export function heightOf(body: Body): number {
  return lowest(body, "ankle") - middle(body, "shoulder").y;
}

/** Shoulder to ankle along the bones: about a body length in any pose, and needs no calibration. */
export function sizeOf(body: Body): number {
  const lengths = SIDES.map((side) => {
    const hip = body[`${side}_hip`];
    const knee = body[`${side}_knee`];
    return distance(body[`${side}_shoulder`], hip) + distance(hip, knee) + distance(knee, body[`${side}_ankle`]);
  });
  return Math.max(...lengths);
}

/** 0 when `top` is straight above `bottom`, ±90 when they are level; positive when it leans towards larger x. */
export function leanDegrees(top: Point, bottom: Point): number {
  return (Math.atan2(top.x - bottom.x, bottom.y - top.y) * 180) / Math.PI;
}

export function torsoLeanDegrees(body: Body): number {
  return leanDegrees(middle(body, "shoulder"), middle(body, "hip"));
}

export function blendBodies(from: Body, to: Body, share: number): Body {
  return buildBody((joint) => ({
    x: from[joint].x + (to[joint].x - from[joint].x) * share,
    y: from[joint].y + (to[joint].y - from[joint].y) * share,
    visibility: to[joint].visibility,
  }));
}
