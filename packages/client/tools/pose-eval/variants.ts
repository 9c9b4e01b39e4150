import { between, seeded } from "@romp/shared/random";
import { JOINTS, type Landmark, type Skeleton } from "../../src/input/camera/classifier/skeleton.ts";
import type { Clip } from "./clip.ts";

const PORTRAIT_ASPECT = 9 / 16;
const SHARED_WEBCAM_FPS = 8;
/** The most that a landmark is moved each way, in picture heights: 5 px of a 720 px picture. */
const JITTER = 0.007;

function otherSide(name: string): string {
  return name.replace(/left|right/, (side) => (side === "left" ? "right" : "left"));
}

function redraw(clip: Clip, change: (skeleton: Skeleton) => Skeleton): Clip {
  return { ...clip, frames: clip.frames.map(change), standing: clip.standing && change(clip.standing) };
}

function zoom(clip: Clip, byX: number, byY: number): Clip {
  return redraw(clip, (skeleton) =>
    skeleton.map(([x, y, visibility]): Landmark => [0.5 + (x - 0.5) * byX, 0.5 + (y - 0.5) * byY, visibility]),
  );
}

function swapSides(skeleton: Skeleton): Skeleton {
  return JOINTS.flatMap((joint) => skeleton.filter((_, index) => JOINTS[index] === otherSide(joint)));
}

function jitter(clip: Clip): Clip {
  const random = seeded(clip.frames.length);
  const error = (): number => between(random, -JITTER, JITTER);
  const shake = ([x, y, visibility]: Landmark): Landmark => [x + error() / clip.aspect, y + error(), visibility];
  return { ...clip, frames: clip.frames.map((skeleton) => skeleton.map(shake)) };
}

function resample(clip: Clip, fps: number): Clip {
  const tick = (index: number): number => Math.floor(((index + 0.5) * fps) / clip.fps);
  return clip.fps <= fps
    ? clip
    : { ...clip, fps, frames: clip.frames.filter((_, at) => at === 0 || tick(at) > tick(at - 1)) };
}

/** The same movement as another phone in another room would have seen it. None should change a verdict. */
export const VARIANTS = {
  mirrored: (clip) => ({ ...redraw(zoom(clip, -1, 1), swapSides), label: otherSide(clip.label) }),
  "half-size": (clip) => zoom(clip, 0.5, 0.5),
  portrait: (clip) => {
    const shrink = PORTRAIT_ASPECT / clip.aspect;
    return { ...zoom(clip, 1, shrink), aspect: PORTRAIT_ASPECT };
  },
  "half-rate": (clip) => ({ ...clip, fps: clip.fps / 2, frames: clip.frames.filter((_, index) => index % 2 === 0) }),
  "8-a-second": (clip) => resample(clip, SHARED_WEBCAM_FPS),
  jittery: jitter,
} satisfies Record<string, (clip: Clip) => Clip>;

export type Variant = keyof typeof VARIANTS;
