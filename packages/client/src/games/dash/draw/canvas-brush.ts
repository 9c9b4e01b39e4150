import type Phaser from "phaser";
import { easel } from "../../../kit/index.ts";
import type { Box, Brush } from "./brush.ts";

const HAZE_STEPS = 6;
/** Haze is baked in colours this coarse, or the change from one landscape to the next would bake on every frame. */
const HAZE_MASK = 0xe0e0e0;
const HAZE_MIDDLE = 0x101010;
/** A band no taller than this has too little slope to see, and a rectangle costs a fraction of a path. */
const SLIVER_PX = 2;

const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

const copies = new WeakMap<Phaser.Textures.Frame, Map<number, HTMLCanvasElement>>();

/** A 2D canvas has neither mipmaps nor tints, so a picture is copied at each size and haze in which it is seen. */
function copyOf(frame: Phaser.Textures.Frame, halvings: number, hazeStep: number, color: number): HTMLCanvasElement {
  const known = copies.get(frame) ?? new Map<number, HTMLCanvasElement>();
  const key = (hazeStep && (color & HAZE_MASK) | (hazeStep << 8)) | halvings;
  const found = known.get(key);
  if (found) return found;
  const { source, cutX, cutY, cutWidth, cutHeight } = frame;
  const [width, height] = [Math.ceil(cutWidth / 2 ** halvings), Math.ceil(cutHeight / 2 ** halvings)];
  const ctx = easel(width, height);
  if (hazeStep) {
    ctx.drawImage(copyOf(frame, halvings, 0, 0), 0, 0);
    ctx.globalCompositeOperation = "source-atop";
    ctx.globalAlpha = hazeStep / HAZE_STEPS;
    ctx.fillStyle = cssColor((color & HAZE_MASK) | HAZE_MIDDLE);
    ctx.fillRect(0, 0, width, height);
  } else if (halvings > 1) ctx.drawImage(copyOf(frame, halvings - 1, 0, 0), 0, 0, width, height);
  else ctx.drawImage(source.image as CanvasImageSource, cutX, cutY, cutWidth, cutHeight, 0, 0, width, height);
  copies.set(frame, known.set(key, ctx.canvas));
  return ctx.canvas;
}

/** For a screen with no GPU. It leaves the context saved once. */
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
    // Whole rows of pixels, or a seam shows between one band and the next.
    const [from, to] = [Math.round(top), Math.round(foot)];
    if (from === to) return;
    const ctx = this.#ctx;
    ctx.globalAlpha = this.alpha;
    ctx.fillStyle = cssColor(color);
    if (to - from <= SLIVER_PX || (topLeft === left && topRight === right)) {
      ctx.fillRect((topLeft + left) / 2, from, (topRight + right - topLeft - left) / 2, to - from);
      return;
    }
    ctx.beginPath();
    ctx.moveTo(topLeft, from);
    ctx.lineTo(topRight, from);
    ctx.lineTo(right, to);
    ctx.lineTo(left, to);
    ctx.fill();
  }

  picture(frame: Phaser.Textures.Frame, x: number, y: number, width: number, height: number, radians: number): void {
    const ctx = this.#ctx;
    const { source, cutX, cutY, cutWidth, cutHeight } = frame;
    const halvings = Math.max(0, Math.floor(Math.log2(cutHeight / Math.max(1, height))));
    const hazeStep = Math.round(this.haze * HAZE_STEPS);
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    ctx.globalAlpha = this.alpha;
    ctx.setTransform(cos * width, sin * width, -sin * height, cos * height, x, y);
    if (halvings || hazeStep) ctx.drawImage(copyOf(frame, halvings, hazeStep, this.hazeColor), -0.5, -1, 1, 1);
    else ctx.drawImage(source.image as CanvasImageSource, cutX, cutY, cutWidth, cutHeight, -0.5, -1, 1, 1);
    ctx.resetTransform();
  }
}
