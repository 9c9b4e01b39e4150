import type Phaser from "phaser";
import { easel, Pen } from "../pen.ts";
import type { Picture, Placing } from "./stage.ts";

type Shown = Phaser.GameObjects.Image | Phaser.GameObjects.Graphics;

/** Counts and names come and go. Past this many textures, those not in the last frame are let go. */
const TEXTURES_KEPT = 300;

let texturesMade = 0;

class Pool<Item extends Shown> {
  readonly #make: () => Item;
  readonly #items: Item[] = [];
  #used = 0;

  constructor(make: () => Item) {
    this.#make = make;
  }

  take(depth: number): Item {
    this.#items[this.#used] ??= this.#make();
    const item = this.#items[this.#used++] as Item;
    // Setting a depth has Phaser sort the scene, even when it is the same.
    if (item.depth !== depth) item.setDepth(depth);
    item.setVisible(true);
    return item;
  }

  hideTheRest(): void {
    for (let index = this.#used; index < this.#items.length; index++) this.#items[index]?.setVisible(false);
    this.#used = 0;
  }
}

/** Lends out a scene's game objects in the order of drawing, so that a face need keep none of its own. */
export class Layers {
  readonly #scene: Phaser.Scene;
  readonly #images: Pool<Phaser.GameObjects.Image>;
  readonly #graphics: Pool<Phaser.GameObjects.Graphics>;
  readonly #painted = new Map<object, Map<unknown, { key: string; frame: number }>>();
  #textures = 0;
  #depth = 0;
  #frame = 0;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
    this.#images = new Pool(() => scene.add.image(0, 0, "__DEFAULT"));
    this.#graphics = new Pool(() => scene.add.graphics());
  }

  image(): Phaser.GameObjects.Image {
    return this.#images.take(++this.#depth);
  }

  graphics(): Phaser.GameObjects.Graphics {
    return this.#graphics.take(++this.#depth).clear();
  }

  /** `source` makes the picture if this variant of it has not been painted yet, and is otherwise just its name. */
  show<Variant>(
    source: Picture<Variant> | (() => Picture<Variant>),
    name: object,
    variant: Variant,
    at: Placing,
  ): void {
    const { x, y, scale = 1, stretch = 1, angle = 0, alpha = 1, flip } = at;
    const { zoom } = this.#scene.cameras.main;
    const variants = this.#painted.get(name) ?? new Map();
    const texture = variants.get(variant) ?? {
      key: this.#paint(typeof source === "function" ? source() : source, variant),
    };
    texture.frame = this.#frame;
    this.#painted.set(name, variants.set(variant, texture));
    const image = this.image().setTexture(texture.key);
    const origin = image.texture.customData as { x: number; y: number };
    image.setOrigin(origin.x, origin.y).setPosition(x, y).setRotation(angle).setAlpha(alpha);
    image.setScale(((flip ? -1 : 1) * scale) / zoom, (scale * stretch) / zoom);
  }

  endFrame(): void {
    this.#images.hideTheRest();
    this.#graphics.hideTheRest();
    this.#depth = 0;
    if (this.#textures > TEXTURES_KEPT) this.forget(this.#frame);
    this.#frame++;
  }

  /** Frees the textures that were last shown before this frame, or all of them. */
  forget(beforeFrame = Number.POSITIVE_INFINITY): void {
    for (const variants of this.#painted.values()) {
      for (const [variant, { key, frame }] of variants) {
        if (frame >= beforeFrame) continue;
        this.#scene.textures.remove(key);
        variants.delete(variant);
        this.#textures--;
      }
    }
  }

  #paint<Variant>({ box, paint }: Picture<Variant>, variant: Variant): string {
    const { zoom } = this.#scene.cameras.main;
    const [width, height] = [Math.ceil(box.width * zoom), Math.ceil(box.height * zoom)];
    const ctx = easel(width, height);
    ctx.setTransform(zoom, 0, 0, zoom, -box.left * zoom, -box.top * zoom);
    paint(new Pen(ctx), variant);
    const key = `picture ${++texturesMade}`;
    const texture = this.#scene.textures.addImage(key, ctx.canvas as unknown as HTMLImageElement);
    if (texture) texture.customData = { x: (-box.left * zoom) / width, y: (-box.top * zoom) / height };
    this.#textures++;
    return key;
  }
}
