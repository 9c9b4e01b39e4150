import type { Quality } from "../../../kit/index.ts";
import type { Light } from "./daylight.ts";
import type { SpriteLayer } from "./sprite-layer.ts";
import type { View } from "./view.ts";

/** The frame being drawn. */
export interface Picture {
  view: View;
  light: Light;
  quality: Quality;
  /** Whether a shader draws the ground, waves and all. */
  hasShader: boolean;
  nowMs: number;
  /** The clock for swaying, waves and wildlife. It stands still for someone who prefers less motion. */
  motionMs: number;
  /** How much larger than life heroes are drawn, so that they stay legible from far away. */
  heroScale: number;
  /** The layers, from the bottom. `standing` must be filled from north to south. */
  flat: SpriteLayer;
  standing: SpriteLayer;
  glows: SpriteLayer;
  air: SpriteLayer;
}
