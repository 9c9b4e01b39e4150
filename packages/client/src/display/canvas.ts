import Phaser from "phaser";
import { GovernedGame, type Size } from "../kit/stage/governed-game.ts";
import { FONT_FAMILY, PALETTE } from "../ui/palette.ts";
import { toast } from "../ui/toast.ts";
import { readDrawingChoice } from "./drawing-choice.ts";
import { ownSeat } from "./own/own-screen.ts";

/** Scenes repaint their art on a resize, so a window being dragged is stretched until it settles. */
const RESIZE_SETTLE_MS = 120;

function devicePixels(): Size {
  return { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
}

/** The Phaser canvas, which fills the window with as many of its device pixels as it can draw smoothly. */
export class Canvas {
  readonly #game: Phaser.Game;
  readonly #booted: Promise<unknown>;
  readonly #stage: GovernedGame;
  #window = devicePixels();
  #scenesRun = 0;

  constructor(parent: HTMLElement) {
    const { problem, ...choice } = readDrawingChoice(new URLSearchParams(location.search));
    if (problem) toast(problem);
    // Phaser would take the keys from the controls beside a player's own screen.
    const config = { backgroundColor: PALETTE.ink, autoFocus: !ownSeat };
    this.#stage = new GovernedGame({ parent, fullSize: () => this.#window, config, ...choice });
    this.#game = this.#stage.game;
    const ready = new Promise((resolve) => this.#game.events.once(Phaser.Core.Events.READY, resolve));
    // Text painted into a texture keeps whatever face was loaded at the time.
    this.#booted = Promise.allSettled([ready, document.fonts.load(`1em ${FONT_FAMILY}`)]);
    let settling: ReturnType<typeof setTimeout> | undefined;
    addEventListener("resize", () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        this.#window = devicePixels();
        this.#stage.governor.settle();
      }, RESIZE_SETTLE_MS);
    });
  }

  async ready(): Promise<Phaser.Game> {
    await this.#booted;
    return this.#game;
  }

  /** Runs a scene until `signal` aborts. Resolves once the scene has been created. */
  async run(makeScene: () => Phaser.Scene, signal: AbortSignal): Promise<void> {
    await this.#booted;
    if (signal.aborted) return;
    const key = `scene ${++this.#scenesRun}`;
    const scene = makeScene();
    // Given an instance, Phaser files it under its own key and ignores the one passed to `add`.
    scene.sys.settings.key = key;
    // Removing alone would skip the shutdown event, where scenes let go of their listeners.
    signal.addEventListener("abort", () => this.#game.scene.stop(key).remove(key));
    this.#stage.governor.enter(scene.constructor);
    this.#stage.fit();
    this.#game.scene.add(key, scene, true);
  }
}
