/** The ground for a screen with no WebGL: one still picture, in the shader's colours. */
import { el } from "../../../ui/dom.ts";
import { RANGE_M, SURVEY_M } from "./survey.ts";

const SIDE_PX = 2048;
const PX_PER_M = SIDE_PX / SURVEY_M;
export const SEA_RGB = [46, 178, 230] as const;

/** From the bottom up: a colour covers wherever the survey's channel says more than that many metres. */
const COATS = [
  { channel: 0, fromM: -1.1, rgb: [96, 216, 230] },
  { channel: 0, fromM: -0.18, rgb: [250, 255, 255] },
  { channel: 0, fromM: 0, rgb: [237, 201, 138] },
  { channel: 0, fromM: 0.36, rgb: [255, 232, 171] },
  { channel: 1, fromM: -0.16, rgb: [61, 148, 74] },
  { channel: 1, fromM: -0.04, rgb: [120, 207, 87] },
] as const;

/** The colour for each pair of red and green that the survey can hold. */
function palette(): Uint32Array {
  const colors = new Uint8ClampedArray(4 * 65_536).fill(255);
  for (let pair = 0; pair < 65_536; pair++) {
    let color: number[] = [...SEA_RGB];
    for (const { channel, fromM, rgb } of COATS) {
      const distanceM = (((pair >> (8 * channel)) & 255) / 127.5 - 1) * RANGE_M;
      const cover = Math.max(0, Math.min(1, 0.5 + ((distanceM - fromM) * PX_PER_M) / 1.5));
      if (cover > 0) color = color.map((under, index) => under + ((rgb[index] ?? 0) - under) * cover);
    }
    colors.set(color, 4 * pair);
  }
  return new Uint32Array(colors.buffer);
}

/** The survey is enlarged before it is coloured, which keeps edges smooth. */
export function flatMap(survey: ImageData): ImageData {
  const ctx = el("canvas", { width: SIDE_PX, height: SIDE_PX }).getContext("2d");
  if (!ctx) throw new Error("The browser gave no 2D canvas to draw the ground on");
  ctx.putImageData(survey, 0, 0);
  ctx.drawImage(ctx.canvas, 0, 0, survey.width, survey.height, 0, 0, SIDE_PX, SIDE_PX);
  const map = ctx.getImageData(0, 0, SIDE_PX, SIDE_PX);
  const [pixels, colors] = [new Uint32Array(map.data.buffer), palette()];
  pixels.set(pixels.map((pixel) => colors[pixel & 0xffff] ?? 0));
  return map;
}
