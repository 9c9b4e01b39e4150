/** Along the phone's own axes: x to its right, y to its top, z out of its screen. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

export const lengthOf = ({ x, y, z }: Vector): number => Math.hypot(x, y, z);

export const distance = (one: Vector, other: Vector): number =>
  Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);

export function blend(from: Vector, to: Vector, share: number): Vector {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + (to.z - from.z) * share,
  };
}

export function degreesBetween(one: Vector, other: Vector): number {
  const cosine = (one.x * other.x + one.y * other.y + one.z * other.z) / (lengthOf(one) * lengthOf(other));
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
}
