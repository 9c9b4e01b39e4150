import { z } from "zod";
import { JOINTS, type Skeleton } from "../../src/input/camera/classifier/skeleton.ts";
import { parseClip } from "../eval/clips.ts";

/** For clips that do not say: between a square and a wide picture, so angles are never far out. */
const ASSUMED_ASPECT = 4 / 3;

const skeleton = z.array(z.tuple([z.number(), z.number(), z.number()])).length(JOINTS.length);

const clipFile = z.object({
  label: z.string().default("unlabelled"),
  fps: z.number().positive(),
  aspect: z.number().positive().nullish(),
  joints: z
    .array(z.string())
    .refine((names) => JOINTS.every((joint) => names.includes(joint)), `Expected ${JOINTS.join(", ")}`)
    .length(JOINTS.length),
  frames: z.array(skeleton).min(1),
  standing: skeleton.nullish(),
});

export interface Clip {
  label: string;
  fps: number;
  aspect: number;
  frames: Skeleton[];
  standing: Skeleton | null;
}

export function readClip(folder: string, file: string): Clip {
  const { label, fps, aspect, joints, frames, standing } = parseClip(clipFile, folder, file);
  const inOrder = (landmarks: Skeleton): Skeleton =>
    JOINTS.flatMap((joint) => landmarks.filter((_, index) => joints[index] === joint));
  return {
    label,
    fps,
    aspect: aspect ?? ASSUMED_ASPECT,
    frames: frames.map(inOrder),
    standing: standing ? inOrder(standing) : null,
  };
}
