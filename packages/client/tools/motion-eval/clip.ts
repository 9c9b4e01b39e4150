import { z } from "zod";
import type { MotionSample } from "../../src/input/motion/classifier/motion-classifier.ts";
import { parseClip } from "../eval/clips.ts";

const sample = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .transform(([timeMs, x, y, z]): MotionSample => ({ timeMs, x, y, z }));

const clipFile = z.object({
  label: z.string().catch("unlabelled"),
  placement: z.string().catch("unknown"),
  samples: z.array(sample).min(1),
});

export const readClip = (folder: string, file: string): z.infer<typeof clipFile> => parseClip(clipFile, folder, file);
