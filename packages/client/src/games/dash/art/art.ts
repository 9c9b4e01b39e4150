import { oval, type Pen } from "../../../kit/index.ts";

export const UNITS_PER_M = 50;

/** A picture drawn in code. Its origin is the middle of its bottom edge, and y runs downwards. */
export interface Art {
  width: number;
  height: number;
  /** It is baked finely enough to be sharp this close to the camera. */
  nearestM: number;
  ink?: string;
  /** True for a picture that is drawn past its own edges, so that copies of it meet with no seam. */
  tiles?: boolean;
  draw(pen: Pen): void;
}

/** How far below its origin an art may draw, for outlines and shadows. */
export const FOOTING = 16;

/** Returns a maker of roadside arts that share an outline colour, each standing on its own shadow. */
export function sceneryIn(ink: string): (width: number, height: number, draw: Art["draw"]) => Art {
  return (width, height, draw) => ({
    width,
    height,
    ink,
    nearestM: 13,
    draw(pen): void {
      pen.flat(oval(0, 0, width * 0.4, Math.min(14, width * 0.07)), `${ink}38`);
      draw(pen);
    },
  });
}

/** A scalloped oval: a tree's crown, a bush, a cloud. */
export function puff(x: number, y: number, rx: number, ry: number, bumps: number): string {
  const point = (index: number): string => {
    const angle = (2 * Math.PI * (index + 0.18 * Math.sin((index % bumps) * 2.4))) / bumps;
    return `${x + rx * Math.cos(angle)} ${y + ry * Math.sin(angle)}`;
  };
  const radius = ((rx + ry) * 1.85) / bumps;
  return `M${point(0)}${times(bumps, (index) => `A${radius} ${radius} 0 0 1 ${point(index + 1)}`)}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, points: number): string {
  const corner = (index: number): string => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return `${index ? "L" : "M"}${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  };
  return `${times(2 * points, corner)}Z`;
}

/** Path data repeated with variations. */
export function times(count: number, path: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => path(index)).join("");
}

/** Round spots, from pairs of x and y. */
export function spots(radius: number, ...points: number[]): string {
  return times(points.length / 2, (index) => oval(points[2 * index] ?? 0, points[2 * index + 1] ?? 0, radius));
}
