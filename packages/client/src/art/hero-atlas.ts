/** @deprecated Import kit/heroes/hero-atlas.ts. */
export * from "../kit/heroes/hero-atlas.ts";
