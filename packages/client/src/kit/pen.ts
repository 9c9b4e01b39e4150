import { FONT_FAMILY, PALETTE } from "../ui/palette.ts";

const OUTLINE = 4.5;
const SHADE = "#dcc0e2";
const GLEAM = "#ffffff4d";

/** -1 is the left of the picture and 1 the right, whichever way the hero faces. */
export type Side = -1 | 1;

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

/** A rounded rectangle, by its centre and half sizes like `oval`. */
export function slab(x: number, y: number, rx: number, ry: number, corner: number): string {
  const [left, right, top, bottom] = [x - rx, x + rx, y - ry, y + ry];
  const arc = `A${corner} ${corner} 0 0 1`;
  return `M${left} ${top + corner}${arc} ${left + corner} ${top}H${right - corner}${arc} ${right} ${top + corner}V${bottom - corner}${arc} ${right - corner} ${bottom}H${left + corner}${arc} ${left} ${bottom - corner}Z`;
}

/** A strip right across the widest window, for skies and floors. With no `bottomY` it runs off the foot of the tallest. */
export function band(topY: number, bottomY = 4000): string {
  return `M-4000 ${topY}H5280V${bottomY}H-4000Z`;
}

/** Draws SVG path data in the house style: ink outline, and light from the top left. */
export class Pen {
  readonly #ctx: CanvasRenderingContext2D;
  /** -1 inside a mirrored part, where the light must not flip with the shape. */
  #handedness = 1;
  readonly #ink: string;

  /** Scenery takes a softer `ink`, so that heroes and obstacles stand out from it. */
  constructor(ctx: CanvasRenderingContext2D, ink: string = PALETTE.ink) {
    this.#ctx = ctx;
    this.#ink = ink;
    ctx.lineCap = ctx.lineJoin = "round";
  }

  /** Draws a part about its own pivot, turned clockwise by `radians`. */
  at(x: number, y: number, radians: number, draw: () => void, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    const ctx = this.#ctx;
    const handedness = this.#handedness;
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(radians);
    ctx.scale(scaleX, scaleY);
    if (scaleX < 0) this.#handedness *= -1;
    draw();
    this.#handedness = handedness;
    ctx.restore();
  }

  /** Draws a right-hand part, and its mirror image on the left. */
  pair(draw: (side: Side) => void): void {
    for (const side of [-1, 1] as const) this.at(0, 0, 0, () => draw(side), side);
  }

  /** An outlined, shaded form. Whatever `markings` draws is clipped to it and shaded with it. */
  solid(d: string, color: string, markings?: () => void, depth = 7): void {
    const ctx = this.#ctx;
    const path = new Path2D(d);
    this.flat(d, color);
    ctx.save();
    ctx.clip(path);
    markings?.();
    this.#crescent(path, depth * 0.4, depth * 0.9, GLEAM);
    ctx.globalCompositeOperation = "multiply";
    this.#crescent(path, -depth * 0.8, -depth * 1.1, SHADE);
    ctx.restore();
    this.line(d);
  }

  /** An outlined form too small to shade. */
  trim(d: string, color: string, width = 3.5): void {
    this.flat(d, color);
    this.line(d, width);
  }

  flat(d: string, color: string): void {
    this.#ctx.fillStyle = color;
    this.#ctx.fill(new Path2D(d));
  }

  /** A fill that runs through `colors` from `topY` to `bottomY`. */
  wash(d: string, topY: number, bottomY: number, colors: readonly string[]): void {
    this.#blend(d, this.#ctx.createLinearGradient(0, topY, 0, bottomY), colors);
  }

  /** Light that fades to nothing at `radius`. `color` has six hex digits. */
  glow(x: number, y: number, radius: number, color: string): void {
    const gradient = this.#ctx.createRadialGradient(x, y, 0, x, y, radius);
    this.#blend(oval(x, y, radius), gradient, [`${color}dd`, `${color}50`, `${color}00`]);
  }

  /** Outlined lettering, centred on the point. */
  letters(text: string, x: number, y: number, size: number, color: string): void {
    const ctx = this.#ctx;
    Object.assign(ctx, { font: `700 ${size}px ${FONT_FAMILY}`, textAlign: "center", textBaseline: "middle" });
    Object.assign(ctx, { lineWidth: size / 5, strokeStyle: this.#ink, fillStyle: color });
    ctx.strokeText(text, x, y);
    ctx.fillText(text, x, y);
  }

  /** Plain lettering, centred on the point, for a ground that already sets it off. */
  print(text: string, x: number, y: number, size: number, color: string = this.#ink): void {
    const font = `700 ${size}px ${FONT_FAMILY}`;
    Object.assign(this.#ctx, { font, textAlign: "center", textBaseline: "middle", fillStyle: color }).fillText(
      text,
      x,
      y,
    );
  }

  /** For whatever else a canvas can do. */
  raw(draw: (ctx: CanvasRenderingContext2D) => void): void {
    this.#ctx.save();
    draw(this.#ctx);
    this.#ctx.restore();
  }

  line(d: string, width = OUTLINE, color: string = this.#ink): void {
    this.#ctx.lineWidth = width;
    this.#ctx.strokeStyle = color;
    this.#ctx.stroke(new Path2D(d));
  }

  /** An outlined hose along a path: a limb, a ribbon, an aerial. */
  tube(d: string, width: number, color: string): void {
    this.line(d, width + 2 * OUTLINE);
    this.line(d, width, color);
  }

  #blend(d: string, gradient: CanvasGradient, colors: readonly string[]): void {
    for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
    this.#ctx.fillStyle = gradient;
    this.#ctx.fill(new Path2D(d));
  }

  /** Fills the sliver of a clipped path that a shifted copy of it leaves bare. */
  #crescent(path: Path2D, dx: number, dy: number, color: string): void {
    const sliver = new Path2D("M-9999-9999H9999V9999H-9999Z");
    sliver.addPath(path, { e: dx * this.#handedness, f: dy });
    this.#ctx.fillStyle = color;
    this.#ctx.fill(sliver, "evenodd");
  }
}

/**
 * A canvas to paint once. It is kept off the GPU, where clips and blend modes each cost a pass: on a weak or
 * emulated one, that stalls every frame for seconds.
 */
export function easel(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
