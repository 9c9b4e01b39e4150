/**
 * Where to put markers along a bar so that none hides another, given their true places from first to last.
 * The leader's stays true unless the rest would fall off the start.
 */
export function spreadMarkers(places: readonly number[], leastGap: number): number[] {
  let limit = Infinity;
  return places.map((place, index) => {
    const spot = Math.max(Math.min(place, limit), (places.length - 1 - index) * leastGap);
    limit = spot - leastGap;
    return spot;
  });
}
