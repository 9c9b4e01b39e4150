/** A film of the drawn figure for Chromium's fake camera. */
import { writeFile } from "node:fs/promises";
import {
  type Colour,
  FIGURE_PX,
  figure,
  type Stroke,
  WALL,
} from "../../packages/client/src/input/camera/model/drawn-figure.ts";

const WIDTH = FIGURE_PX;
const HEIGHT = FIGURE_PX;
const FRAMES_PER_SEC = 15;

function colourAt(strokes: Stroke[], x: number, y: number): Colour {
  for (const [[fromX, fromY], [toX, toY], radius, colour] of strokes.toReversed()) {
    const [spanX, spanY] = [toX - fromX, toY - fromY];
    const share = ((x - fromX) * spanX + (y - fromY) * spanY) / (spanX ** 2 + spanY ** 2) || 0;
    const along = Math.max(0, Math.min(1, share));
    if (Math.hypot(x - fromX - along * spanX, y - fromY - along * spanY) <= radius) return colour;
  }
  return WALL;
}

/** One frame of YUV4MPEG2: a plane of brightness, then two of colour at half the size. */
function frameOf(strokes: Stroke[], flicker: number): Buffer {
  const plane = (step: number, base: number, [red, green, blue]: Colour): Uint8Array =>
    Uint8Array.from({ length: (WIDTH * HEIGHT) / step ** 2 }, (_, index) => {
      const [x, y] = [(index * step) % WIDTH, Math.floor((index * step) / WIDTH) * step];
      const colour = colourAt(strokes, Math.abs(x - WIDTH / 2), y);
      return base + red * colour[0] + green * colour[1] + blue * colour[2];
    });
  return Buffer.concat([
    Buffer.from("FRAME\n"),
    plane(1, 16 + flicker, [0.257, 0.504, 0.098]),
    plane(2, 128, [-0.148, -0.291, 0.439]),
    plane(2, 128, [0.439, -0.368, -0.071]),
  ]);
}

/** Writes a `.y4m`, which Chromium loops: the figure stands still, then holds both hands up. */
export async function filmDrawnPlayer(file: string): Promise<void> {
  const hold = (handsUp: boolean, seconds: number): Buffer[] => {
    // A picture that never changes would be taken for a frozen camera.
    const frames = [0, 1].map((flicker) => frameOf(figure(handsUp), flicker));
    return Array.from({ length: seconds * FRAMES_PER_SEC }, (_, index) => frames[index % 2] as Buffer);
  };
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_PER_SEC}:1 Ip A1:1 C420jpeg\n`;
  await writeFile(file, [header, ...hold(false, 4), ...hold(true, 3)]);
}
