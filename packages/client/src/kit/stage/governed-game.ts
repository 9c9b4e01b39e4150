import Phaser from "phaser";
import { Governor } from "./governor.ts";
import { hasGpu } from "./gpu.ts";
import { QUALITIES, QUALITY_KEY, type Quality } from "./quality.ts";
import { topLevel } from "./stepping.ts";

/** Without a GPU it starts at this size, and works its way up if it can. */
const MODEST_PIXELS = 1280 * 720;

export interface Size {
  width: number;
  height: number;
}

interface Options {
  parent: HTMLElement;
  /** The canvas at its best. It is asked on every frame. */
  fullSize(): Size;
  config: Phaser.Types.Core.GameConfig;
  /** Each of these two is found out unless it is given. */
  renderer?: "webgl" | "canvas";
  level?: number;
}

function within({ width, height }: Size, pixels: number): Size {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Chromium would hand a 2D canvas to an emulated GPU, which is slower than none. Later calls get this context. */
function softwareCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  return canvas;
}

/** A Phaser game on the faster renderer, at the best quality that it can draw smoothly. */
export class GovernedGame {
  readonly game: Phaser.Game;
  readonly governor: Governor;
  readonly #options: Options;

  constructor(options: Options) {
    const { parent, fullSize, config, renderer = hasGpu() ? "webgl" : "canvas" } = options;
    this.#options = options;
    this.governor = new Governor(renderer === "webgl" ? 0 : topLevel(MODEST_PIXELS));
    this.game = new Phaser.Game({
      ...(renderer === "webgl" ? { type: Phaser.WEBGL } : { type: Phaser.CANVAS, canvas: softwareCanvas() }),
      scale: { parent, mode: Phaser.Scale.NONE, expandParent: false, ...within(fullSize(), this.#quality.pixels) },
      audio: { noAudio: true },
      input: false,
      banner: false,
      ...config,
    });
    this.game.events.on(Phaser.Core.Events.VISIBLE, () => this.governor.settle());
    // A resize blanks the canvas, so it comes just before the frame that fills it again.
    this.game.events.on(Phaser.Core.Events.PRE_STEP, (nowMs: number) => {
      const { width, height } = fullSize();
      this.governor.frame(nowMs, width * height);
      this.fit();
    });
  }

  fit(): void {
    const { width, height } = within(this.#options.fullSize(), this.#quality.pixels);
    const { scale, registry } = this.game;
    if (registry.get(QUALITY_KEY) !== this.#quality) registry.set(QUALITY_KEY, this.#quality);
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
  }

  get #quality(): Quality {
    return QUALITIES[this.#options.level ?? this.governor.level] as Quality;
  }
}
