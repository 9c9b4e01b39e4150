import { expect, test } from "vitest";
import { cropAround, cutOut, placeIn } from "./crops.ts";

const [WIDTH, HEIGHT, SIDE_PX] = [160, 100, 8];
/** Each pixel's red is its column, and its green its row. */
const ramp = {
  width: WIDTH,
  height: HEIGHT,
  data: Uint8ClampedArray.from({ length: 4 * WIDTH * HEIGHT }, (_, at) =>
    at % 4 === 0 ? (at >> 2) % WIDTH : Math.floor((at >> 2) / WIDTH),
  ),
};

test.each([
  ["standing", { x: 0.8, y: 0.3 }],
  ["in a plank", { x: 1, y: 0.45 }],
])("someone %s is cut out head up, and each pixel can be placed in the picture again", (_, crown) => {
  const crop = cropAround({ x: 0.8, y: 0.5 }, crown);
  expect(placeIn(crop, 0.5, 0.1)).toEqual({ x: expect.closeTo(crown.x), y: expect.closeTo(crown.y) });
  const cut = cutOut(ramp, crop, { px: SIDE_PX, black: 0 });
  for (let pixel = 0; pixel < SIDE_PX ** 2; pixel++) {
    const { x, y } = placeIn(crop, ((pixel % SIDE_PX) + 0.5) / SIDE_PX, (Math.floor(pixel / SIDE_PX) + 0.5) / SIDE_PX);
    expect(255 * cut[3 * pixel] + 0.5).toBeCloseTo(x * HEIGHT);
    expect(255 * cut[3 * pixel + 1] + 0.5).toBeCloseTo(y * HEIGHT);
  }
});

test("what overhangs the picture is black", () => {
  const cut = cutOut(ramp, { x: 0, y: 0, side: 0.5, turn: 0 }, { px: SIDE_PX, black: -1 });
  expect(cut[0]).toBe(-1);
  expect(cut.at(-1)).toBeGreaterThan(-1);
});
