import Phaser from "phaser";
import { type Box, type Brush, mixColors } from "./brush.ts";

type Context = Phaser.Renderer.WebGL.DrawingContext;

const OPTIONS = { multiTexturing: false };
const WHITE = 0xffffff;

/** Feeds Phaser's own quad batch. */
export class WebGlBrush implements Brush {
  alpha = 1;
  haze = 0;
  hazeColor = 0;
  readonly #batch: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
  readonly #screen: Context;
  #context: Context;
  /** Bands borrow a white spot in the atlas, so that they share a draw call with its pictures. */
  readonly #white: Phaser.Textures.Frame;
  readonly #whiteUv: { u0: number; v0: number; u1: number; v1: number };
  /** Top left, bottom left, bottom right, top right. */
  readonly #corners = new Float32Array(8);
  readonly #tints = new Uint32Array(8);

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer, screen: Context, white: Phaser.Textures.Frame) {
    this.#batch = renderer.renderNodes.getNode(
      "BatchHandlerQuad",
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    this.#screen = this.#context = screen;
    this.#white = white;
    const [u, v] = [(white.u0 + white.u1) / 2, (white.v0 + white.v1) / 2];
    this.#whiteUv = { u0: u, v0: v, u1: u, v1: v };
  }

  clip({ x, y, width, height }: Box): void {
    this.#context = this.#screen.getClone();
    this.#context.setScissorEnable(true);
    this.#context.setScissorBox(x, y, width, height);
    this.#context.use();
  }

  band(top: number, topLeft: number, topRight: number, foot: number, left: number, right: number, color: number): void {
    this.#corner(0, topLeft, top);
    this.#corner(1, left, foot);
    this.#corner(2, right, foot);
    this.#corner(3, topRight, top);
    this.#draw(this.#white, this.#whiteUv, color, 0);
  }

  picture(frame: Phaser.Textures.Frame, x: number, y: number, width: number, height: number, radians: number): void {
    const cos = radians ? Math.cos(radians) : 1;
    const sin = radians ? Math.sin(radians) : 0;
    const halfX = (cos * width) / 2;
    const halfY = (sin * width) / 2;
    this.#corner(0, x - halfX + sin * height, y - halfY - cos * height);
    this.#corner(1, x - halfX, y - halfY);
    this.#corner(2, x + halfX, y + halfY);
    this.#corner(3, x + halfX + sin * height, y + halfY - cos * height);
    this.#draw(frame, frame, mixColors(WHITE, 0, this.haze), mixColors(0, this.hazeColor, this.haze));
  }

  #corner(index: number, x: number, y: number): void {
    this.#corners[2 * index] = x;
    this.#corners[2 * index + 1] = y;
  }

  #draw(frame: Phaser.Textures.Frame, uv: object, multiply: number, add: number): void {
    const tints = this.#tints;
    tints[0] = tints[1] = tints[2] = tints[3] = ((this.alpha * 255) << 24) | multiply;
    tints[4] = tints[5] = tints[6] = tints[7] = (Phaser.TintModes.MULTIPLY_ADD << 24) | add;
    const texture = frame.source.glTexture as Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
    this.#batch.batchQuad(this.#context, texture, this.#corners, uv, tints, OPTIONS);
  }
}
