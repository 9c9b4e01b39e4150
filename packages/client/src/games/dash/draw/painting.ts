import Phaser from "phaser";
import type { Brush } from "./brush.ts";
import { CanvasBrush } from "./canvas-brush.ts";
import { WebGlBrush } from "./webgl-brush.ts";

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer | Phaser.Renderer.Canvas.CanvasRenderer;

export interface Painter {
  /** A frame that is white in the middle. Until there is one, there is nothing to paint. */
  white(): Phaser.Textures.Frame | undefined;
  paint(brush: Brush): void;
}

/** The race's only game object. It paints on the scene's render event, since an `Extern` draws nothing without WebGL. */
export class Painting extends Phaser.GameObjects.GameObject {
  constructor(scene: Phaser.Scene, painter: Painter) {
    super(scene, "Painting");
    const render = (renderer: Renderer): void => {
      const white = painter.white();
      if (!white) return;
      if (renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) {
        painter.paint(new CanvasBrush(renderer.gameContext));
        renderer.gameContext.restore();
      } else if (!renderer.contextLost) {
        painter.paint(new WebGlBrush(renderer, renderer.baseDrawingContext, white));
      }
    };
    scene.events.on(Phaser.Scenes.Events.RENDER, render);
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, () => scene.events.off(Phaser.Scenes.Events.RENDER, render));
  }
}
