/** A film for Chromium's fake camera, of a figure drawn just well enough for the pose model to take it for a person. */
import { writeFile } from "node:fs/promises";

type Point = [x: number, y: number];
type Colour = [red: number, green: number, blue: number];
type Stroke = [from: Point, to: Point, radius: number, colour: Colour];

const WIDTH = 320;
const HEIGHT = 320;
const FRAMES_PER_SEC = 15;
const WALL: Colour = [205, 210, 215];
const SKIN: Colour = [214, 160, 125];
const HAIR: Colour = [50, 32, 24];
const SHIRT: Colour = [190, 50, 45];
const TROUSERS: Colour = [40, 60, 110];

/** Back to front, with x from the middle of the picture. Only one side is given, and is mirrored. */
function figure(handsUp: boolean): Stroke[] {
  const elbow: Point = handsUp ? [42, 70] : [33, 138];
  const wrist: Point = handsUp ? [44, 34] : [38, 172];
  return [
    [[11, 180], [15, 232], 11, TROUSERS],
    [[15, 232], [17, 284], 8, TROUSERS],
    [[17, 291], [25, 295], 6, HAIR],
    [[0, 80], [0, 98], 6, SKIN],
    [[24, 104], elbow, 6, SKIN],
    [elbow, wrist, 5, SKIN],
    [wrist, wrist, 6.5, SKIN],
    [[0, 104], [23, 104], 9, SHIRT],
    [[10, 110], [8, 162], 13, SHIRT],
    [[0, 64], [0, 66], 15, HAIR],
    [[0, 70], [0, 76], 12, SKIN],
    [[5, 70], [5, 70], 1.7, HAIR],
    [[3, 66], [8, 66], 0.8, HAIR],
    [[0, 77], [1.5, 77], 0.8, [160, 105, 85]],
    [[0, 82], [3.5, 81.5], 1, [150, 60, 60]],
  ];
}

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
function frameOf(strokes: Stroke[]): Buffer {
  const plane = (step: number, base: number, [red, green, blue]: Colour): Uint8Array =>
    Uint8Array.from({ length: (WIDTH * HEIGHT) / step ** 2 }, (_, index) => {
      const [x, y] = [(index * step) % WIDTH, Math.floor((index * step) / WIDTH) * step];
      const colour = colourAt(strokes, Math.abs(x - WIDTH / 2), y);
      return base + red * colour[0] + green * colour[1] + blue * colour[2];
    });
  return Buffer.concat([
    Buffer.from("FRAME\n"),
    plane(1, 16, [0.257, 0.504, 0.098]),
    plane(2, 128, [-0.148, -0.291, 0.439]),
    plane(2, 128, [0.439, -0.368, -0.071]),
  ]);
}

/** Writes a `.y4m`, which Chromium loops: the figure stands still, then holds both hands up. */
export async function filmDrawnPlayer(file: string): Promise<void> {
  const hold = (handsUp: boolean, seconds: number): Buffer[] =>
    Array(seconds * FRAMES_PER_SEC).fill(frameOf(figure(handsUp)));
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_PER_SEC}:1 Ip A1:1 C420jpeg\n`;
  await writeFile(file, [header, ...hold(false, 4), ...hold(true, 3)]);
}
