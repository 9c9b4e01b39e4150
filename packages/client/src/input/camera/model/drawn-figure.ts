/** A figure drawn just well enough for the pose model to take it for a person. */

type Point = [x: number, y: number];
export type Colour = [red: number, green: number, blue: number];
export type Stroke = [from: Point, to: Point, radius: number, colour: Colour];

/** The side of the square picture that it stands in. */
const FIGURE_PX = 320;
export const WALL: Colour = [205, 210, 215];
const SKIN: Colour = [214, 160, 125];
const HAIR: Colour = [50, 32, 24];
const SHIRT: Colour = [190, 50, 45];
const TROUSERS: Colour = [40, 60, 110];

/** Back to front, with x from the middle of the picture. Only one side is given, and is mirrored. */
export function figure(handsUp: boolean, shirt = SHIRT, trousers = TROUSERS): Stroke[] {
  const elbow: Point = handsUp ? [42, 70] : [33, 138];
  const wrist: Point = handsUp ? [44, 34] : [38, 172];
  return [
    [[11, 180], [15, 232], 11, trousers],
    [[15, 232], [17, 284], 8, trousers],
    [[17, 291], [25, 295], 6, HAIR],
    [[0, 80], [0, 98], 6, SKIN],
    [[24, 104], elbow, 6, SKIN],
    [elbow, wrist, 5, SKIN],
    [wrist, wrist, 6.5, SKIN],
    [[0, 104], [23, 104], 9, shirt],
    [[10, 110], [8, 162], 13, shirt],
    [[0, 64], [0, 66], 15, HAIR],
    [[0, 70], [0, 76], 12, SKIN],
    [[5, 70], [5, 70], 1.7, HAIR],
    [[3, 66], [8, 66], 0.8, HAIR],
    [[0, 77], [1.5, 77], 0.8, [160, 105, 85]],
    [[0, 82], [3.5, 81.5], 1, [150, 60, 60]],
  ];
}

export function drawFigure(canvas: HTMLCanvasElement | OffscreenCanvas): Promise<ImageBitmap> {
  const pen = Object.assign(canvas, { width: FIGURE_PX, height: FIGURE_PX }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
  pen.fillStyle = `rgb(${WALL})`;
  pen.fillRect(0, 0, FIGURE_PX, FIGURE_PX);
  pen.lineCap = "round";
  for (const [from, to, radius, colour] of figure(false)) {
    Object.assign(pen, { strokeStyle: `rgb(${colour})`, lineWidth: 2 * radius });
    for (const side of [-1, 1]) {
      pen.beginPath();
      pen.moveTo(FIGURE_PX / 2 + side * from[0], from[1]);
      // A line of no length is not drawn.
      pen.lineTo(FIGURE_PX / 2 + side * to[0], to[1] + 0.01);
      pen.stroke();
    }
  }
  return createImageBitmap(canvas);
}
