/** Pictures of several drawn figures, for Chromium's fake camera. */
import { writeFile } from "node:fs/promises";
import { type Colour, figure, WALL } from "../packages/client/src/input/camera/model/drawn-figure.ts";

/** Where the drawing has its soles. */
const SOLES = 300;

export interface Drawn {
  /** In pixels: the middle of the body, and the floor under it. */
  x: number;
  floor: number;
  scale: number;
  clothes?: [shirt: Colour, trousers: Colour];
  handsUp: boolean;
}

/** Three bytes a pixel. Later figures are in front. */
export function paintRoom(width: number, height: number, figures: readonly Drawn[]): Buffer {
  const pixels = Buffer.alloc(3 * width * height, Buffer.from(WALL));
  for (const { x, floor, scale, clothes = [], handsUp } of figures) {
    for (const [[fromX, fromY], [toX, toY], radius, colour] of figure(handsUp, ...clothes)) {
      const dabs = Math.ceil(scale * Math.hypot(toX - fromX, toY - fromY)) || 1;
      for (let dab = 0; dab <= dabs; dab++) {
        const [out, down] = [fromX + ((toX - fromX) * dab) / dabs, fromY + ((toY - fromY) * dab) / dabs];
        for (const side of [-1, 1])
          disc(x + side * scale * out, floor + scale * (down - SOLES), scale * radius, colour);
      }
    }
  }
  return pixels;

  function disc(centreX: number, centreY: number, radius: number, colour: Colour): void {
    for (let y = Math.max(0, Math.ceil(centreY - radius)); y <= Math.min(height - 1, centreY + radius); y++) {
      const reach = Math.sqrt(Math.max(0, radius ** 2 - (y - centreY) ** 2));
      for (let x = Math.max(0, Math.ceil(centreX - reach)); x <= Math.min(width - 1, centreX + reach); x++) {
        pixels.set(colour, 3 * (y * width + x));
      }
    }
  }
}

/** Writes a `.y4m`, which Chromium loops. Each shot is held for its seconds. */
export async function filmRoom(
  file: string,
  width: number,
  height: number,
  shots: [seconds: number, figures: Drawn[]][],
  framesPerSec = 5,
): Promise<void> {
  const frames = shots.flatMap(([seconds, figures]) => {
    const pixels = paintRoom(width, height, figures);
    const plane = (step: number, base: number, weights: Colour): Uint8Array =>
      Uint8Array.from({ length: (width * height) / step ** 2 }, (_, index) => {
        const at = 3 * (Math.floor((index * step) / width) * step * width + ((index * step) % width));
        return weights.reduce((sum, weight, channel) => sum + weight * (pixels[at + channel] ?? 0), base);
      });
    const planes = [
      plane(1, 16, [0.257, 0.504, 0.098]),
      plane(2, 128, [-0.148, -0.291, 0.439]),
      plane(2, 128, [0.439, -0.368, -0.071]),
    ];
    return Array(Math.round(seconds * framesPerSec)).fill(Buffer.concat([Buffer.from("FRAME\n"), ...planes]));
  });
  await writeFile(file, [`YUV4MPEG2 W${width} H${height} F${framesPerSec}:1 Ip A1:1 C420jpeg\n`, ...frames]);
}
