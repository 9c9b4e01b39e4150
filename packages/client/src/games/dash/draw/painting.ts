import Phaser from "phaser";
import type { Brush } from "./brush.ts";
import { CanvasBrush } from "./canvas-brush.ts";
import { WebGlBrush } from "./webgl-brush.ts";

export interface Painter {
  /** A frame that is white in the middle. */
  white(): Phaser.Textures.Frame;
  paint(brush: Brush): void;
}

/** The race's only game object. Phaser calls its render methods unbound, with the object as their second argument. */
export class Painting extends Phaser.GameObjects.Extern {
  readonly #painter: Painter;

  constructor(scene: Phaser.Scene, painter: Painter) {
    super(scene);
    this.#painter = painter;
  }

  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    self: Painting,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    self.#painter.paint(new WebGlBrush(renderer, context, self.#painter.white()));
    context.use();
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer, self: Painting): void {
    self.#painter.paint(new CanvasBrush(renderer.currentContext));
    renderer.currentContext.restore();
  }
}
