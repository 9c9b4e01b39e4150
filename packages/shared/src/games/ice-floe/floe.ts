/** The floe and what visits it, seen from above with (0, 0) at its middle. Lengths are the big screen's pixels across. */
export type Vector = { x: number; y: number };

/** The floe's radius at first, and after each break. */
export const RADII = [495, 450, 400, 350] as const;
export const BREAKS_MS = [13_000, 25_000, 36_000] as const;
/** A crack shows for this long before the ice outside it goes. */
export const CRACK_MS = 2500;
export const TWIST_MS = 39_000;
export const POINTS = { fish: 1, dunk: 3, dunkedLeader: 5 } as const;

export const breaksBy = (timeMs: number): number => BREAKS_MS.filter((atMs) => atMs <= timeMs).length;
export const radiusAt = (timeMs: number): number => RADII[breaksBy(timeMs)] ?? 0;
/** Each player's rubber ring. Fewer players get bigger ones, so that the floe always feels crowded. */
export const ringRadius = (count: number): number => 34 + 60 / Math.max(2.5, count);

export const lengthOf = ({ x, y }: Vector): number => Math.sqrt(x * x + y * y);
export const offset = (from: Vector, to: Vector): Vector => ({ x: to.x - from.x, y: to.y - from.y });
export const gap = (from: Vector, to: Vector): number => lengthOf(offset(from, to));
export const dot = (one: Vector, other: Vector): number => one.x * other.x + one.y * other.y;
export const polar = (angle: number, length: number): Vector => ({
  x: length * Math.cos(angle),
  y: length * Math.sin(angle),
});

export function resized(vector: Vector, length: number): Vector {
  const scale = length / (lengthOf(vector) || 1);
  return { x: vector.x * scale, y: vector.y * scale };
}

/** It leaps from the sea, and can be taken once it has landed. */
export type Fish = Vector & { landsMs: number };
export const LEAP_MS = 900;

/** One slide of the walrus: through `middle`, along `heading`, after it has glared from the water's edge. */
export type Charge = { middle: Vector; heading: Vector; startsMs: number };
export const WALRUS = { radius: 72, speed: 620, glareMs: 1700, runUp: 460 } as const;

export function walrusAt({ middle, heading, startsMs }: Charge, timeMs: number): Vector {
  const along = (WALRUS.speed * Math.max(0, timeMs - startsMs)) / 1000 - WALRUS.runUp;
  return { x: middle.x + heading.x * along, y: middle.y + heading.y * along };
}
