import type Phaser from "phaser";

/** Fills an element of a phone's controls with a scene, until `signal` aborts. */
export type ShowScene = (root: HTMLElement, scene: Phaser.Scene, signal: AbortSignal) => Phaser.Game;

/** It brings Phaser with it, so only a game whose phones draw should ask. */
export async function loadShowScene(): Promise<ShowScene> {
  return (await import("./show-scene.ts")).showScene;
}
