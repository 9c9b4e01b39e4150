let preference: MediaQueryList | undefined;

/** Scenery and confetti then hold still. A hero still does what its player does. */
export function prefersReducedMotion(): boolean {
  preference ??= matchMedia("(prefers-reduced-motion: reduce)");
  return preference.matches;
}
