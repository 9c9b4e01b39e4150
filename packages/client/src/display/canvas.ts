import Phaser from "phaser";
import { Governor } from "../kit/stage/governor.ts";
import { hasGpu } from "../kit/stage/gpu.ts";
import { QUALITIES, QUALITY_KEY, type Quality } from "../kit/stage/quality.ts";
import { topLevel } from "../kit/stage/stepping.ts";
import { FONT_FAMILY, PALETTE } from "../ui/palette.ts";
import { toast } from "../ui/toast.ts";
import { readDrawingChoice } from "./drawing-choice.ts";

/** Without a GPU it starts at this size, and works its way up if it can. */
const MODEST_PIXELS = 1280 * 720;
/** Scenes repaint their art on a resize, so a window being dragged is stretched until it settles. */
const RESIZE_SETTLE_MS = 120;

interface Size {
  width: number;
  height: number;
}

function devicePixels(): Size {
  return { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio };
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

/** The Phaser canvas, which fills the window with as many of its device pixels as it can draw smoothly. */
export class Canvas {
  readonly #game: Phaser.Game;
  readonly #booted: Promise<unknown>;
  readonly #choice = readDrawingChoice(new URLSearchParams(location.search));
  readonly #governor: Governor;
  #window = devicePixels();
  #scenesRun = 0;

  constructor(parent: HTMLElement) {
    const { renderer = hasGpu() ? "webgl" : "canvas", problem } = this.#choice;
    if (problem) toast(problem);
    this.#governor = new Governor(renderer === "webgl" ? 0 : topLevel(MODEST_PIXELS));
    this.#game = new Phaser.Game({
      ...(renderer === "webgl" ? { type: Phaser.WEBGL } : { type: Phaser.CANVAS, canvas: softwareCanvas() }),
      scale: { parent, mode: Phaser.Scale.NONE, ...within(this.#window, this.#quality.pixels) },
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
      settling = setTimeout(() => {
        this.#window = devicePixels();
        this.#governor.settle();
      }, RESIZE_SETTLE_MS);
    });
    document.addEventListener("visibilitychange", () => this.#governor.settle());
    // A resize blanks the canvas, so it comes just before the frame that fills it again.
    this.#game.events.on(Phaser.Core.Events.PRE_STEP, (nowMs: number) => {
      this.#governor.frame(nowMs, this.#window.width * this.#window.height);
      this.#fit();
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
    this.#governor.enter(scene.constructor);
    this.#fit();
    this.#game.scene.add(key, scene, true);
  }

  get #quality(): Quality {
    return QUALITIES[this.#choice.level ?? this.#governor.level] as Quality;
  }

  #fit(): void {
    const { width, height } = within(this.#window, this.#quality.pixels);
    const { scale, registry } = this.#game;
    if (registry.get(QUALITY_KEY) !== this.#quality) registry.set(QUALITY_KEY, this.#quality);
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
  }
}
