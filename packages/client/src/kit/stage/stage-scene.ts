import type { Look } from "@romp/shared/looks";
import Phaser from "phaser";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import type { HeroMove } from "../heroes/draw-hero.ts";
import { HERO_ORIGIN, heroCellPx, heroFrame } from "../heroes/hero-atlas.ts";
import { oval, Pen } from "../pen.ts";
import { type Box, FRAME, frameZoom } from "./frame.ts";
import { paintBoards, paintBunting } from "./paint-boards.ts";
import { CAR_BOX, festiveColor, paintCar, paintFair, paintWheel, WHEEL, WHEEL_BOX } from "./paint-fair.ts";
import { CLOUD, paintCloud, paintSky } from "./paint-sky.ts";
import { qualityOf } from "./quality.ts";

type Image = Phaser.GameObjects.Image;

const WHEEL_TURN_MS = 70_000;
const CLOUDS = [
  { x: 760, y: 318, size: 0.8, unitsPerS: 4 },
  { x: 240, y: 300, size: 1, unitsPerS: 5 },
  { x: 1180, y: 190, size: 0.6, unitsPerS: 3 },
];
const SHADOW: Box = { left: -64, top: -14, width: 128, height: 28 };

/**
 * The funfair behind the lobby and the results, in the units of FRAME. What moves is a function of the clock, so a
 * tab that was hidden has nothing to catch up on, and a resize can simply start the scene again.
 */
export class StageScene extends Phaser.Scene {
  #view: Box = { left: 0, top: 0, ...FRAME };
  #clouds: Image[] = [];
  #wheel: Image | undefined;
  #cars: Image[] = [];

  create(): void {
    const { width, height } = this.scale;
    const zoom = frameZoom(width, height);
    const size = { width: width / zoom, height: height / zoom };
    const view = { left: (FRAME.width - size.width) / 2, top: (FRAME.height - size.height) / 2, ...size };
    this.#view = view;
    this.cameras.main.setZoom(zoom).centerOn(FRAME.width / 2, FRAME.height / 2);

    this.addScenery();

    const refit = (): void => {
      if (this.scale.width !== width || this.scale.height !== height) this.scene.restart();
    };
    this.scale.on(Phaser.Scale.Events.RESIZE, refit);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.scale.off(Phaser.Scale.Events.RESIZE, refit));
  }

  /** A scene with a setting of its own replaces this. */
  protected addScenery(): void {
    const { view } = this;
    this.paint("backdrop", view, (pen, ctx) => {
      paintSky(ctx, pen, view);
      paintFair(pen, view);
      paintBoards(ctx, pen, view);
      paintBunting(pen, view);
    });
    this.#clouds = CLOUDS.map(() => this.paint("cloud", CLOUD, paintCloud).setAlpha(0.4));
    this.#wheel = this.paint("wheel", WHEEL_BOX, (pen, ctx) => paintWheel(ctx, pen)).setPosition(WHEEL.x, WHEEL.y);
    this.#cars = Array.from({ length: WHEEL.cars }, (_, car) =>
      this.paint(`car ${car % 5}`, CAR_BOX, (pen) => paintCar(pen, festiveColor((car % 5) * 3))),
    );
  }

  override update(): void {
    const clockMs = prefersReducedMotion() ? 0 : performance.now();
    const turn = (2 * Math.PI * clockMs) / WHEEL_TURN_MS;
    this.#wheel?.setRotation(turn);
    this.#cars.forEach((car, index) => {
      const angle = turn + (2 * Math.PI * index) / WHEEL.cars;
      car.setPosition(WHEEL.x + WHEEL.radius * Math.cos(angle), WHEEL.y + WHEEL.radius * Math.sin(angle));
    });
    const { left, width } = this.#view;
    CLOUDS.forEach(({ x, y, size, unitsPerS }, index) => {
      const drift = (x + (unitsPerS * clockMs) / 1000) % (width + 2 * CLOUD.width);
      this.#clouds[index]
        ?.setPosition(left - CLOUD.width + drift, y)
        .setScale(size / this.cameras.main.zoom)
        .setVisible(qualityOf(this).overdraw);
    });
  }

  /** All of the window, which reaches past FRAME on every side. */
  get view(): Box {
    return this.#view;
  }

  /** Adds an image whose origin is the drawing's (0, 0). Each `name` is drawn once per window size, at device pixels. */
  paint(name: string, box: Box, draw: (pen: Pen, ctx: CanvasRenderingContext2D) => void): Image {
    const { zoom } = this.cameras.main;
    const key = `stage:${name}`;
    const [width, height] = [Math.ceil(box.width * zoom - 0.01), Math.ceil(box.height * zoom - 0.01)];
    const painted = this.textures.exists(key) ? this.textures.getFrame(key) : null;
    if (painted?.width !== width || painted.height !== height) {
      if (painted) this.textures.remove(key);
      const texture = this.textures.createCanvas(key, width, height);
      if (!texture) throw new Error(`The texture key ${key} is already taken`);
      texture.context.setTransform(zoom, 0, 0, zoom, -box.left * zoom, -box.top * zoom);
      draw(new Pen(texture.context), texture.context);
      texture.refresh();
    }
    return this.add
      .image(0, 0, key)
      .setOrigin(-box.left / box.width, -box.top / box.height)
      .setScale(1 / zoom);
  }

  addShadow(): Image {
    return this.paint("shadow", SHADOW, (pen) => pen.flat(oval(0, 0, 62, 12), "#241a4a55"));
  }

  /** Adds an image that shows nothing until it is given a `pose`. */
  addBlank(): Image {
    return this.paint("blank", { left: 0, top: 0, width: 1, height: 1 }, () => {});
  }

  /** Shows a hero on `image`, with a box `size` units square. */
  pose(image: Image, look: Look, move: HeroMove, phase: number, size: number): Image {
    const cellPx = heroCellPx(size * this.cameras.main.zoom);
    const { key, frame } = heroFrame(this.textures, look, "front", move, phase, cellPx);
    return image
      .setTexture(key, frame)
      .setOrigin(HERO_ORIGIN.x, HERO_ORIGIN.y)
      .setScale(size / cellPx);
  }
}
