import type Phaser from "phaser";
import type { Box, Brush } from "./brush.ts";

/** For a screen with no WebGL. It cannot tint, so pictures take no haze. It leaves the context saved once. */
export class CanvasBrush implements Brush {
  alpha = 1;
  haze = 0;
  hazeColor = 0;
  readonly #ctx: CanvasRenderingContext2D;

  constructor(ctx: CanvasRenderingContext2D) {
    this.#ctx = ctx;
    ctx.save();
  }

  clip({ x, y, width, height }: Box): void {
    const ctx = this.#ctx;
    ctx.restore();
    ctx.save();
    ctx.beginPath();
    ctx.rect(x, y, width, height);
    ctx.clip();
  }

  band(top: number, topLeft: number, topRight: number, foot: number, left: number, right: number, color: number): void {
    const ctx = this.#ctx;
    ctx.globalAlpha = this.alpha;
    ctx.fillStyle = `#${color.toString(16).padStart(6, "0")}`;
    // Whole rows of pixels, or a seam shows between one band and the next.
    ctx.beginPath();
    ctx.moveTo(topLeft, Math.round(top));
    ctx.lineTo(topRight, Math.round(top));
    ctx.lineTo(right, Math.round(foot));
    ctx.lineTo(left, Math.round(foot));
    ctx.fill();
  }

  picture(frame: Phaser.Textures.Frame, x: number, y: number, width: number, height: number, radians: number): void {
    const ctx = this.#ctx;
    const { source, cutX, cutY, cutWidth, cutHeight } = frame;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    ctx.globalAlpha = this.alpha;
    ctx.setTransform(cos * width, sin * width, -sin * height, cos * height, x, y);
    ctx.drawImage(source.image as CanvasImageSource, cutX, cutY, cutWidth, cutHeight, -0.5, -1, 1, 1);
    ctx.resetTransform();
  }
}
