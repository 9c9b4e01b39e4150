import Phaser from "phaser";
import { hasGpu } from "../kit/stage/gpu.ts";
import { FONT_FAMILY, PALETTE } from "../ui/palette.ts";

const MAX_PIXELS = 3840 * 2160;
/** Scenes repaint their art on a resize, so a window being dragged is stretched until it settles. */
const RESIZE_SETTLE_MS = 120;

function devicePixels(): { width: number; height: number } {
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (innerWidth * innerHeight)));
  return { width: Math.max(1, Math.round(innerWidth * ratio)), height: Math.max(1, Math.round(innerHeight * ratio)) };
}

/** The Phaser canvas, which fills the window with one game pixel to each device pixel. */
export class Canvas {
  readonly #game: Phaser.Game;
  readonly #booted: Promise<unknown>;
  #scenesRun = 0;

  constructor(parent: HTMLElement) {
    this.#game = new Phaser.Game({
      type: hasGpu() ? Phaser.WEBGL : Phaser.CANVAS,
      scale: { parent, mode: Phaser.Scale.NONE, ...devicePixels() },
      backgroundColor: PALETTE.ink,
      audio: { noAudio: true },
      input: false,
      banner: false,
    });
    const ready = new Promise((resolve) => this.#game.events.once(Phaser.Core.Events.READY, resolve));
    // Text painted into a texture keeps whatever face was loaded at the time.
    this.#booted = Promise.allSettled([ready, document.fonts.load(`1em ${FONT_FAMILY}`)]);
    let settling: ReturnType<typeof setTimeout> | undefined;
    addEventListener("resize", () => {
      clearTimeout(settling);
      settling = setTimeout(() => this.#fit(), RESIZE_SETTLE_MS);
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
    this.#game.scene.add(key, scene, true);
  }

  #fit(): void {
    const { width, height } = devicePixels();
    const { scale } = this.#game;
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
  }
}
