import { type Body, isVisible, middle, type Point, SIDES } from "../../classifier/body.ts";
import type { Colour } from "../../model/drawn-figure.ts";
import type { Look } from "../people/look.ts";
import type { Pixels } from "./crops.ts";

const STOPS = [0.15, 0.3, 0.45, 0.6, 0.75];

function along(from: Point, to: Point): Point[] {
  return STOPS.map((share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
}

/** The median, so that a hand or a logo in front of a shirt does not change its colour. */
function colourAt(points: Point[], { data, width, height }: Pixels): Colour | null {
  const offsets = points
    .map(({ x, y }) => [Math.floor(x * height), Math.floor(y * height)] as const)
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
    .map(([x, y]) => 4 * (y * width + x));
  if (offsets.length < STOPS.length) return null;
  const median = (channel: number): number =>
    offsets.map((offset) => data[offset + channel] ?? 0).sort((one, other) => one - other)[offsets.length >> 1] ?? 0;
  return [median(0), median(1), median(2)];
}

/** `pixels` is the whole picture, at any size. */
export function lookOf(body: Body, pixels: Pixels): Look {
  const [neck, waist] = [middle(body, "shoulder"), middle(body, "hip")];
  const trunk = [...along(neck, waist), ...SIDES.flatMap((side) => along(neck, body[`${side}_hip`]))];
  const thighs = SIDES.filter((side) => isVisible(body[`${side}_knee`])).flatMap((side) =>
    along(body[`${side}_hip`], body[`${side}_knee`]),
  );
  return [colourAt(trunk, pixels), colourAt(thighs, pixels)];
}
