import type Phaser from "phaser";
import { type Art, FOOTING, UNITS_PER_M } from "../art/art.ts";
import type { Atlas } from "./atlas.ts";
import type { Box, Brush } from "./brush.ts";

export const LANE_M = 2;
/** The camera follows this far behind its hero. */
export const BEHIND_M = 9;
export const FAR_M = 105;
const EYE_M = 5;
/** The hero's feet, as a share of the way down the pane. */
const FEET_AT = 0.885;
const HAZE_FROM_M = 22;

/** The focal length that fits the track across a pane, and its hero and horizon down it. */
export function lensPxFor({ width, height }: Box): number {
  return Math.min(1.04 * height, 1.22 * width);
}

/** The track winds only on the screen: to the rules it is straight. */
const windM = (atM: number): number => 5 * Math.sin(atM / 43) + 9 * Math.sin(atM / 97);
const heading = (atM: number): number => (5 / 43) * Math.cos(atM / 43) + (9 / 97) * Math.cos(atM / 97);

/** One pane's chase camera. `focus` on a distance along the track, then place things across it in metres. */
export class Lens {
  readonly box: Box;
  readonly atlas: Atlas;
  brush!: Brush;
  /** Where the camera is, along the track and across it. */
  atM = 0;
  acrossM = 0;
  lensPx = 0;
  horizonY = 0;
  /** The track's direction under the hero, in radians. */
  heading = 0;
  /** At the distance in focus: pixels per metre, the middle of the track on the ground, and the haze. */
  scale = 0;
  x = 0;
  y = 0;
  haze = 0;
  #eyeM = EYE_M;
  #windM = 0;

  constructor(box: Box, atlas: Atlas) {
    this.box = box;
    this.atlas = atlas;
  }

  /** A `rush` of 1 widens the view and closes in, which leaves the hero as they were and stretches all else. */
  follow(heroAtM: number, acrossM: number, riseM: number, rush: number): void {
    const restingPx = lensPxFor(this.box);
    const zoom = 1 - 0.1 * rush;
    this.atM = heroAtM - BEHIND_M * zoom;
    this.acrossM = acrossM;
    this.lensPx = restingPx * zoom;
    this.horizonY = this.box.y + FEET_AT * this.box.height - (restingPx * EYE_M) / BEHIND_M;
    this.#eyeM = EYE_M + riseM;
    this.heading = heading(heroAtM);
    this.#windM = windM(heroAtM) - this.heading * heroAtM;
  }

  focus(atM: number): void {
    const depthM = Math.max(1, atM - this.atM);
    const bendM = windM(atM) - this.heading * atM - this.#windM;
    this.scale = this.lensPx / depthM;
    this.x = this.box.x + this.box.width / 2 + (bendM - this.acrossM) * this.scale;
    this.y = this.horizonY + this.#eyeM * this.scale;
    this.haze = Math.min(1, Math.max(0, (depthM - HAZE_FROM_M) / (FAR_M - HAZE_FROM_M)));
  }

  /** Stands a picture at the distance in focus. `wide` scales its width alone, and mirrors it when negative. */
  stand(art: Art, acrossM: number, upM = 0, size = 1, wide = 1, radians = 0): void {
    const unitPx = (this.scale * size) / UNITS_PER_M;
    const x = this.x + acrossM * this.scale;
    const reachPx = (Math.abs(wide) * art.width * unitPx) / 2;
    if (x + reachPx < this.box.x || x - reachPx > this.box.x + this.box.width) return;
    this.hang(art, x, this.y - upM * this.scale, unitPx, wide, radians);
  }

  /** Draws a picture with its origin at a point on the screen. */
  hang(art: Art, x: number, y: number, unitPx: number, wide = 1, radians = 0): void {
    const frame: Phaser.Textures.Frame = this.atlas.frameOf(art);
    const height = (art.height + FOOTING) * unitPx;
    this.brush.picture(frame, x, y + FOOTING * unitPx, art.width * unitPx * wide, height, radians);
  }
}
