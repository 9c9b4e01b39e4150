import Phaser from "phaser";
import { easel, Pen } from "../../../kit/index.ts";
import { type Art, FOOTING, UNITS_PER_M } from "../art/art.ts";
import { ALL_ARTS } from "../art/catalogue.ts";

/** A power of two, which WebGL needs for mipmaps. Without them, distant things shimmer. */
const PAGE_PX = 2048;
/** Keeps neighbours out of each other's smaller mipmaps. */
const GUTTER_PX = 12;
/** Lenses are rounded up to steps this far apart, so that most changes of size need no new baking. */
const LENS_STEP = Math.SQRT2;

interface Place {
  art: Art;
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

function measure(art: Art, lensPx: number): Place {
  const [wide, tall] = [art.width, art.height + FOOTING];
  const scale = Math.min(lensPx / art.nearestM / UNITS_PER_M, (PAGE_PX - 2 * GUTTER_PX) / Math.max(wide, tall));
  return { art, page: 0, x: 0, y: 0, width: Math.floor(wide * scale), height: Math.floor(tall * scale) };
}

/** Fills shelves with the tallest first. */
function pack(places: Place[]): Place[] {
  let [page, x, y, shelfPx] = [0, GUTTER_PX, GUTTER_PX, 0];
  for (const place of places.sort((one, other) => other.height - one.height)) {
    if (x + place.width + GUTTER_PX > PAGE_PX) [x, y, shelfPx] = [GUTTER_PX, y + shelfPx + GUTTER_PX, 0];
    if (y + place.height + GUTTER_PX > PAGE_PX) [page, x, y, shelfPx] = [page + 1, GUTTER_PX, GUTTER_PX, 0];
    Object.assign(place, { page, x, y });
    x += place.width + GUTTER_PX;
    shelfPx = Math.max(shelfPx, place.height);
  }
  return places;
}

function paint(ctx: CanvasRenderingContext2D, { art, x, y, width, height }: Place): void {
  const bleedPx = art.tiles ? GUTTER_PX / 2 : 0;
  ctx.save();
  ctx.beginPath();
  ctx.rect(x - bleedPx, y - bleedPx, width + 2 * bleedPx, height + 2 * bleedPx);
  ctx.clip();
  ctx.translate(x + width / 2, y);
  ctx.scale(width / art.width, height / (art.height + FOOTING));
  ctx.translate(0, art.height);
  art.draw(new Pen(ctx, art.ink));
  ctx.restore();
}

/** Every picture of the race, baked into a few textures that outlive it. */
export class Atlas {
  static #baked: Atlas | undefined;
  readonly #lensPx: number;
  readonly #frames = new Map<Art, Phaser.Textures.Frame>();
  readonly #pages: Phaser.Textures.Texture[] = [];

  /** One that is sharp through a lens of this focal length. */
  static for(game: Phaser.Game, lensPx: number): Atlas {
    const rounded = LENS_STEP ** Math.ceil(Math.log(lensPx) / Math.log(LENS_STEP));
    const baked = Atlas.#baked;
    if (baked && baked.#lensPx >= rounded) return baked;
    if (baked) for (const page of baked.#pages) game.textures.remove(page);
    Atlas.#baked = new Atlas(game, rounded);
    return Atlas.#baked;
  }

  private constructor(game: Phaser.Game, lensPx: number) {
    this.#lensPx = lensPx;
    const places = pack(ALL_ARTS.map((art) => measure(art, lensPx)));
    for (const [page, onPage] of Map.groupBy(places, (place) => place.page)) {
      const ctx = easel(PAGE_PX, PAGE_PX);
      const { canvas } = ctx;
      for (const place of onPage) paint(ctx, place);
      const texture = game.textures.create(`dash:${page}`, canvas, PAGE_PX, PAGE_PX) as Phaser.Textures.Texture;
      for (const [index, { art, x, y, width, height }] of onPage.entries()) {
        this.#frames.set(art, texture.add(index, 0, x, y, width, height) as Phaser.Textures.Frame);
      }
      if (game.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer) addMipmaps(game.renderer.gl, texture, canvas);
      this.#pages.push(texture);
    }
  }

  frameOf(art: Art): Phaser.Textures.Frame {
    return this.#frames.get(art) as Phaser.Textures.Frame;
  }
}

function addMipmaps(gl: WebGLRenderingContext, texture: Phaser.Textures.Texture, canvas: HTMLCanvasElement): void {
  const { CLAMP_TO_EDGE: clamp, LINEAR_MIPMAP_LINEAR, LINEAR, RGBA } = gl;
  texture.source[0]?.glTexture?.update(
    canvas,
    PAGE_PX,
    PAGE_PX,
    true,
    clamp,
    clamp,
    LINEAR_MIPMAP_LINEAR,
    LINEAR,
    RGBA,
  );
}
