import { type Body, distance, isVisible, middle, shoulderWidth, sizeOf } from "../../classifier/body.ts";

/** A square of the picture, by its centre, in picture heights. It may overhang the edge. */
export interface Crop {
  x: number;
  y: number;
  side: number;
}

/** In body lengths: room for raised arms and a jump. */
const ROOMY_SIDE = 2.2;
const MAX_SIDE = 1.6;
/** As shares of the side. A crop that keeps still adds no error, and one that leaps loses the model its hold. */
const SLACK = 0.16;
const MAX_STEP = 0.08;
const SIZE_SLACK = 1.35;
const SEARCH_SIDES = [1, 0.6];
const SEARCH_OVERLAP = 0.4;

function extentOf(body: Body): { left: number; right: number; top: number; bottom: number } {
  const joints = Object.values(body).filter((joint) => isVisible(joint) || joint === body.nose);
  const [xs, ys] = [joints.map(({ x }) => x), joints.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** Where to look for `body` in the next picture. */
export function steerCrop(crop: Crop, body: Body): Crop {
  const { left, right, top, bottom } = extentOf(body);
  const side = Math.min(MAX_SIDE, ROOMY_SIDE * sizeOf(body));
  const step = MAX_STEP * crop.side;
  const towards = (from: number, to: number, isNeeded = Math.abs(to - from) > SLACK * crop.side): number =>
    isNeeded ? from + Math.max(-step, Math.min(step, to - from)) : from;
  return {
    x: towards(crop.x, (left + right) / 2),
    y: towards(crop.y, (top + bottom) / 2 - 0.05 * side),
    side: towards(crop.side, side, side > crop.side * 1.1 || side < crop.side / SIZE_SLACK),
  };
}

/**
 * The squares to search in turn. The model finds people by their faces, at 224 pixels, so a whole room is too much for
 * it at once. Every other square is a small one, for children and those further back.
 */
export function searchCrops(aspect: number): Crop[] {
  const [large = [], small = []] = SEARCH_SIDES.map((side) => {
    const along = (length: number): number[] => {
      const count = Math.max(1, Math.ceil((length - side) / (side * (1 - SEARCH_OVERLAP)) - 0.2) + 1);
      return Array.from({ length: count }, (_, index) =>
        count === 1 ? length / 2 : side / 2 + ((length - side) * index) / (count - 1),
      );
    };
    return along(1).flatMap((y) => along(aspect).map((x) => ({ x, y, side })));
  });
  return small.flatMap((crop, index) => [large[index % large.length] ?? crop, crop]);
}

/** What to paint over, so that a search does not find this person again. */
export function coverOf(body: Body): { from: Body["nose"]; to: { x: number; y: number }; width: number } {
  return { from: body.nose, to: middle(body, "hip"), width: Math.max(1.3 * shoulderWidth(body), 0.35 * sizeOf(body)) };
}

/** The model makes a person of what the paint leaves showing, but has to put their head near the real one. */
export function isUnderCover(found: Body, covered: Body): boolean {
  const { from, to, width } = coverOf(covered);
  const spine = [0, 0.5, 1].map((share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  }));
  return spine.some((point) => distance(found.nose, point) < 0.6 * width);
}

/** Two models that have ended up on one person agree about where the head and the hips are. */
export function isSameBody(one: Body, other: Body): boolean {
  const gap = distance(one.nose, other.nose) + distance(middle(one, "hip"), middle(other, "hip"));
  return gap < 0.25 * Math.min(sizeOf(one), sizeOf(other));
}
