import Phaser from "phaser";
import { GovernedGame } from "../kit/stage/governed-game.ts";
import { PALETTE } from "../ui/palette.ts";

/**
 * Runs a scene in a small canvas of its own, which fills `parent`, until `signal` aborts. It is drawn without WebGL: a
 * browser that is asked for one context too many takes away the oldest, which is the main canvas's.
 */
export function runInset(parent: HTMLElement, Scene: new () => Phaser.Scene, signal: AbortSignal): void {
  const size = { width: parent.clientWidth * devicePixelRatio, height: parent.clientHeight * devicePixelRatio };
  const config = { backgroundColor: PALETTE.ink, autoFocus: false };
  const { game } = new GovernedGame({ parent, fullSize: () => size, renderer: "canvas", config });
  game.events.once(Phaser.Core.Events.READY, () => game.scene.add("inset", new Scene(), true));
  signal.addEventListener("abort", () => game.destroy(true));
}
