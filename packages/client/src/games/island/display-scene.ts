import { COST_SHELLS } from "@romp/shared/games/island/building";
import { centreOf, type Point } from "@romp/shared/games/island/grid";
import type { IslandEvent, IslandScene as Opening } from "@romp/shared/games/island/view";
import { refusals } from "@romp/shared/games/island/words";
import { type Effect, el, prefersReducedMotion, type SceneContext, type Sound } from "../../kit/index.ts";
import { IslandCopy } from "./play/island-copy.ts";
import type { OwnPlayer } from "./play/own-player.ts";
import { PLAYERS_HERE } from "./play/players-here.ts";
import { IslandScene } from "./scene/island-scene.ts";
import { frameEverybody, screenX, type View } from "./scene/view.ts";
import { toolNames, words } from "./words.ts";
import "./display-scene.css";

/** What a phone would have shown a player who is at the display instead. */
function noteFor(player: OwnPlayer, nowMs: number): string {
  const { heldPiece: piece, shells } = player;
  const refusal = player.refusalAt(nowMs);
  if (refusal) return refusals[refusal]();
  return piece
    ? words.heldPiece({ piece: toolNames[piece](), cost: COST_SHELLS[piece], shells })
    : words.purse({ shells });
}

/** The big screen: it frames everybody, and makes the island's sounds. */
export class DisplayScene extends IslandScene {
  readonly #sound: Sound;

  constructor({ link, sound, hud, scene, signal }: SceneContext) {
    const island = new IslandCopy(scene as Opening);
    super(link, island, hud, signal);
    this.#sound = sound;
    link.on("game:event", (event) => island.apply(event as IslandEvent), signal);
    link.on("game:event", (event) => this.#voice(event as IslandEvent), signal);

    const [title, count] = [el("h2"), el("p")];
    hud.append(el("header", { className: "island-sign" }, title, count));
    const showSign = (): void => {
      const here = link.lobby?.slots.filter((slot) => slot.playing).length ?? 0;
      title.textContent = link.lobby?.worldName ?? "";
      count.textContent = words.here({ count: here });
    };
    link.on("lobby_update", showSign, signal);
    showSign();
  }

  /** Opens on the whole island, and swoops in from there. */
  override create(): void {
    super.create();
    if (!prefersReducedMotion()) this.view = frameEverybody([], this.scale);
  }

  override update(): void {
    super.update();
    for (const [playerId, player] of PLAYERS_HERE) {
      this.crowd.members.get(playerId)?.tag.setNote(noteFor(player, performance.now()));
    }
  }

  protected aim(): View {
    return frameEverybody(this.crowd.figures, this.scale);
  }

  protected onPickUp(_playerId: string, at: Point): void {
    this.#play("shell", at);
  }

  #voice(event: IslandEvent): void {
    if (event.type === "built") this.#play(event.piece ? "build" : "remove", centreOf(event.tile));
    if (event.type === "emote") this.#play("emote", this.crowd.members.get(event.playerId)?.figure);
  }

  #play(effect: Effect, at: Point | undefined): void {
    const side = this.view && at ? (2 * screenX(this.view, at.x)) / this.view.width - 1 : 0;
    this.#sound.play(effect, { pan: 0.7 * Math.max(-1, Math.min(1, side)) });
  }
}
