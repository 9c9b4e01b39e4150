import type Phaser from "phaser";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Draws straight to the screen, in device pixels, back to front. Eight views of a race are some thousands of shapes
 * that all move every frame, so none of them is worth a game object.
 */
export interface Brush {
  /** Opacity for what is drawn next. */
  alpha: number;
  /** How far, from 0 to 1, the next pictures fade towards `hazeColor`. */
  haze: number;
  hazeColor: number;
  clip(box: Box): void;
  /** A four-sided shape with a level top and bottom: all that ground seen in perspective needs. */
  band(top: number, topLeft: number, topRight: number, foot: number, left: number, right: number, color: number): void;
  /** (x, y) is the middle of the picture's bottom edge, and it turns about that. A negative width mirrors it. */
  picture(frame: Phaser.Textures.Frame, x: number, y: number, width: number, height: number, radians: number): void;
}

export function mixColors(from: number, to: number, share: number): number {
  const weight = Math.round(share * 256);
  const redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}
