import Phaser from "phaser";
import type { GameLink } from "../../../kit/game-link.ts";
import { GovernedGame } from "../../../kit/stage/governed-game.ts";
import { buzz } from "../../../ui/haptics.ts";
import type { OwnPlayer } from "../play/own-player.ts";
import { IslandScene } from "../scene/island-scene.ts";
import { frameSurroundings, type View } from "../scene/view.ts";

/** Finer than this costs a phone's battery for detail that nobody sees on a moving picture. */
const MAX_PIXEL_RATIO = 2;
const COVERS = ".touch-key, .ui-toggle, .island-purse, .island-stick, .island-guide";
const pixelRatio = (): number => Math.min(devicePixelRatio, MAX_PIXEL_RATIO);

class SurroundingsScene extends IslandScene {
  readonly #player: OwnPlayer;

  constructor(link: GameLink, player: OwnPlayer, root: HTMLElement, signal: AbortSignal) {
    super(link, player.island, root, signal);
    this.#player = player;
    this.crowd.covers = [...(root.parentElement?.querySelectorAll(COVERS) ?? [])];
  }

  protected aim(): View {
    const pxPerCssPx = this.scale.width / (this.game.canvas.clientWidth || 1);
    return frameSurroundings(this.#player.predictor.shownAt(performance.now()), this.scale, pxPerCssPx);
  }

  protected onPickUp(playerId: string): void {
    if (playerId === this.#player.playerId) buzz("good");
  }
}

/** Fills `root` with the island round one player, and calls `onFrame` after each frame. */
export function showSurroundings(
  root: HTMLElement,
  link: GameLink,
  player: OwnPlayer,
  onFrame: () => void,
  signal: AbortSignal,
): void {
  const { game } = new GovernedGame({
    parent: root,
    fullSize: () => ({ width: root.clientWidth * pixelRatio(), height: root.clientHeight * pixelRatio() }),
    config: { scene: new SurroundingsScene(link, player, root, signal), autoFocus: false },
  });
  game.events.on(Phaser.Core.Events.POST_STEP, onFrame);
  signal.addEventListener("abort", () => game.destroy(true));
}
