const preference = matchMedia("(prefers-reduced-motion: reduce)");

/** Scenery and confetti then hold still. A hero still does what its player does. */
export function prefersReducedMotion(): boolean {
  return preference.matches;
}
