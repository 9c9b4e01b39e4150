import Phaser from "phaser";
import type { Art } from "../art/art.ts";
import { type Cell, cellOf } from "./atlas.ts";
import type { Light } from "./daylight.ts";
import { screenX, screenY, type View } from "./view.ts";

type Image = Phaser.GameObjects.Image;

/** A layer that is drawn afresh on every frame, back to front, from a pool of images. Only what is in view costs. */
export class SpriteLayer {
  readonly #scene: Phaser.Scene;
  readonly #layer: Phaser.GameObjects.Layer;
  readonly #blend: Phaser.BlendModes | undefined;
  readonly #pool: Image[] = [];
  #used = 0;
  #view: View = { x: 0, y: 0, pxPerM: 1, width: 0, height: 0 };
  #light: Light | undefined;

  constructor(scene: Phaser.Scene, blend?: Phaser.BlendModes) {
    this.#scene = scene;
    this.#layer = scene.add.layer();
    this.#blend = blend;
  }

  /** Wipes the last frame. */
  begin(view: View, light: Light): void {
    while (this.#used > 0) this.#pool[--this.#used]?.setVisible(false);
    this.#view = view;
    this.#light = light;
  }

  /** Stands an art on the ground at (x, y), or `liftM` above it. The image may be adjusted until the next `begin`. */
  put(art: Art, x: number, y: number, scale = 1, liftM = 0): Image {
    const { textures, renderer } = this.#scene;
    // One that is growing or shrinking stays on the level of its neighbours.
    const pxPerM = this.#view.pxPerM * (scale > 1.5 ? scale : 1);
    const cell = cellOf(textures, art, pxPerM, renderer.type === Phaser.CANVAS ? this.#light : undefined);
    const image = this.putCell(cell, x, y, scale, liftM);
    return art.shines ? image : image.setTint(this.#light?.tint);
  }

  putCell({ frame, originX, originY, pxPerM }: Cell, x: number, y: number, scale = 1, liftM = 0): Image {
    const view = this.#view;
    const image = this.#pool[this.#used] ?? this.#grow();
    this.#used++;
    if (image.frame !== frame) image.setFrame(frame, true, false);
    return image
      .setOrigin(originX, originY)
      .setPosition(screenX(view, x), screenY(view, y) - liftM * view.pxPerM)
      .setScale((scale * view.pxPerM) / pxPerM)
      .setRotation(0)
      .setAlpha(1)
      .setTint()
      .setVisible(true);
  }

  #grow(): Image {
    const image = this.#scene.make.image({}, false).setBlendMode(this.#blend ?? "NORMAL");
    this.#layer.add(image);
    this.#pool.push(image);
    return image;
  }
}
