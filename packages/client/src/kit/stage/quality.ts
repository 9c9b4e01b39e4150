import type Phaser from "phaser";

/** How much a screen can afford to draw. Nothing that a player must see may depend on it. */
export interface Quality {
  /** The most pixels in the canvas. The stage applies this itself, and scenes hear it as a resize. */
  pixels: number;
  /** The share of mere decoration to draw, from 0 to 1. */
  scenery: number;
  /** The share of particles to draw, from 0 to 1. */
  particles: number;
  /** Whether to draw large see-through layers: glows, washes, far clouds and the like. */
  overdraw: boolean;
}

/** Best first. */
export const QUALITIES = [
  { pixels: 3840 * 2160, scenery: 1, particles: 1, overdraw: true },
  { pixels: 2560 * 1440, scenery: 1, particles: 1, overdraw: true },
  { pixels: 1920 * 1080, scenery: 1, particles: 1, overdraw: true },
  { pixels: 1280 * 720, scenery: 1, particles: 1, overdraw: true },
  { pixels: 1280 * 720, scenery: 0.6, particles: 0.6, overdraw: false },
  { pixels: 1024 * 576, scenery: 0.45, particles: 0.5, overdraw: false },
  { pixels: 854 * 480, scenery: 0.3, particles: 0.35, overdraw: false },
] as const satisfies readonly Quality[];

export const QUALITY_KEY = "quality";

/** It can change between any two frames, so read it in `update`. A game that nothing governs has the best. */
export function qualityOf({ registry }: Phaser.Game | Phaser.Scene): Quality {
  return (registry.get(QUALITY_KEY) as Quality | undefined) ?? QUALITIES[0];
}
