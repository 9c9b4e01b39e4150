import type Phaser from "phaser";
import { GovernedGame } from "./governed-game.ts";

/** Finer than this costs a phone's battery for detail that nobody sees on a moving picture. */
const MAX_PIXEL_RATIO = 2;
const pixelRatio = (): number => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);

export function showScene(root: HTMLElement, scene: Phaser.Scene, signal: AbortSignal): Phaser.Game {
  const { game } = new GovernedGame({
    parent: root,
    fullSize: () => ({ width: root.clientWidth * pixelRatio(), height: root.clientHeight * pixelRatio() }),
    config: { scene, autoFocus: false },
  });
  signal.addEventListener("abort", () => game.destroy(true));
  return game;
}
