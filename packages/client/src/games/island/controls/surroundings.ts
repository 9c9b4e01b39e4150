import { buzz, type GameLink } from "../../../kit/index.ts";
import type { OwnPlayer } from "../play/own-player.ts";
import { IslandScene } from "../scene/island-scene.ts";
import { frameSurroundings, type View } from "../scene/view.ts";

const COVERS = ".touch-key, .ui-toggle, .island-purse, .island-stick, .island-guide";

/** The island round one player. */
export class SurroundingsScene extends IslandScene {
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
