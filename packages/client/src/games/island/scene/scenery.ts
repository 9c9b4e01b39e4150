import { neighboursOf, type Point, RADIUS_M, type Tile, tileAt } from "@romp/shared/games/island/grid";
import { isWalkable, type Piece } from "@romp/shared/games/island/land";
import { type Art, SLANT, UNITS_PER_M } from "../art/art.ts";
import { BRIDGES, FLAME_HEIGHT, FLOWERS, LANTERN, PATHS } from "../art/pieces.ts";
import { FOOT_SHADOW, GLOW, SHELL, SPARKLE } from "../art/tokens.ts";
import { CREST } from "../art/wilds.ts";
import type { IslandCopy } from "../play/island-copy.ts";
import type { Cell } from "./atlas.ts";
import type { Picture } from "./picture.ts";
import { choose, type TileLook, tileLookAt } from "./tile-look.ts";
import { SHEET_REACH, screenX, screenY, type View } from "./view.ts";

/** A tree this far below the screen still reaches into it. */
const TALLEST_M = 4.5;
const WIDEST_M = 2;
/** Tufts and pebbles are left out once the view is wider than this. */
const DRESSED_M = 64;
const POP_MS = 320;
const CREST_MS = 4000;

/** The centres of the outermost tiles that can reach into the view. */
function tilesIn(view: View): Record<"west" | "east" | "north" | "south", number> {
  const [halfAcrossM, halfDownM] = [view.width / 2 / view.pxPerM, view.height / 2 / (view.pxPerM * SLANT)];
  const centre = (metres: number): number => Math.max(-RADIUS_M, Math.min(RADIUS_M - 1, Math.floor(metres))) + 0.5;
  return {
    west: centre(view.x - halfAcrossM - WIDEST_M),
    east: centre(view.x + halfAcrossM + WIDEST_M),
    north: centre(view.y - halfDownM - WIDEST_M),
    south: centre(view.y + halfDownM + TALLEST_M),
  };
}

/** Everything that stays on its tile: trees, rocks, shells and what has been built. */
export class Scenery {
  readonly #island: IslandCopy;
  readonly #looks: TileLook[] = [];
  readonly #builtAtMs = new Map<Tile, number>();

  constructor(island: IslandCopy) {
    this.#island = island;
  }

  /** Makes a new piece spring up. */
  celebrate(tile: Tile, nowMs: number): void {
    this.#builtAtMs.set(tile, nowMs);
  }

  /** Draws the tiles in view, and calls `drawPerson` for each of `people` at their turn from north to south. */
  draw<Person extends Point>(picture: Picture, people: readonly Person[], drawPerson: (person: Person) => void): void {
    const { west, east, north, south } = tilesIn(picture.view);
    const waiting = people.toSorted((a, b) => b.y - a.y);
    for (let y = north; y <= south; y++) {
      while ((waiting.at(-1)?.y ?? y) < y) drawPerson(waiting.pop() as Person);
      for (let x = west; x <= east; x++) this.#drawTile(picture, x, y, people);
    }
    waiting.reverse().forEach(drawPerson);
  }

  /** On a 2D canvas the tufts and pebbles, which are most of the pictures in view, are painted into the ground. */
  dress(ctx: CanvasRenderingContext2D, sheet: View, cellFor: (art: Art) => Cell): void {
    if (sheet.width / sheet.pxPerM >= DRESSED_M * SHEET_REACH) return;
    const { west, east, north, south } = tilesIn(sheet);
    for (let y = north; y <= south; y++) {
      for (let x = west; x <= east; x++) {
        const { art, aside } = this.#lookAt(x, y);
        const terrain = this.#island.land.terrain[tileAt(x, y)];
        if (!art || terrain === "rock" || terrain === "tree" || this.#island.land.built.has(tileAt(x, y))) continue;
        const { frame, originX, originY, pxPerM } = cellFor(art);
        const [width, height] = [(frame.width * sheet.pxPerM) / pxPerM, (frame.height * sheet.pxPerM) / pxPerM];
        const left = screenX(sheet, x + aside.x) - originX * width;
        const top = screenY(sheet, y + aside.y) - originY * height;
        const image = frame.source.image as HTMLCanvasElement;
        ctx.drawImage(image, frame.cutX, frame.cutY, frame.width, frame.height, left, top, width, height);
      }
    }
  }

  #lookAt(x: number, y: number): TileLook {
    const tile = tileAt(x, y);
    this.#looks[tile] ??= tileLookAt(this.#island, x, y);
    return this.#looks[tile];
  }

  #drawTile(picture: Picture, x: number, y: number, people: readonly Point[]): void {
    const { flat, standing, view, motionMs, quality } = picture;
    const tile = tileAt(x, y);
    const { art, luck, aside, hasCrest } = this.#lookAt(x, y);
    const terrain = this.#island.land.terrain[tile];
    const piece = this.#island.land.built.get(tile);
    if (piece) this.#drawPiece(picture, piece, x, y, luck);
    else if (art && terrain === "rock") standing.put(art, x + 0.3 * aside.x, y + 0.3 * aside.y, 0.9 + 0.35 * luck);
    else if (art && terrain === "tree") {
      const hidesSomeone = people.some((it) => Math.abs(it.x - x) < 1.3 && it.y < y && it.y > y - 3);
      const tree = standing.put(art, x + aside.x, y + aside.y, 0.8 + 0.34 * luck).setAlpha(hidesSomeone ? 0.4 : 1);
      tree.setRotation(swayOf(picture) * 0.018 * Math.sin(motionMs / 900 + 0.3 * x + 4 * luck));
    } else if (!picture.hasShader) {
      if (hasCrest && luck < quality.scenery) drawCrest(picture, x + aside.x, y + aside.y, luck);
    } else if (art && luck < quality.scenery && view.width / view.pxPerM < DRESSED_M) {
      flat.put(art, x + aside.x, y + aside.y);
    }
    if (this.#island.hasShell(tile, picture.nowMs)) drawShell(picture, x, y, luck);
  }

  #drawPiece(
    { flat, standing, glows, light, quality, nowMs, motionMs }: Picture,
    piece: Piece,
    x: number,
    y: number,
    luck: number,
  ): void {
    const { land } = this.#island;
    const tile = tileAt(x, y);
    const young = Math.max(0, 1 - (nowMs - (this.#builtAtMs.get(tile) ?? -POP_MS)) / POP_MS);
    const scale = 1 - 0.7 * young ** 2 * Math.cos(5 * (1 - young));
    const joined = (arts: Art[], joins: (next: Tile) => boolean): Art =>
      arts[neighboursOf(tile).reduce((bits, next, side) => bits | (Number(joins(next)) << side), 0)] as Art;
    const isPaved = (next: Tile): boolean => land.built.get(next) === "path" || land.built.get(next) === "bridge";

    if (piece === "path") flat.put(joined(choose(PATHS, luck) as Art[], isPaved), x, y, scale);
    else if (piece === "bridge")
      flat.put(
        joined(BRIDGES, (next) => isWalkable(land, next)),
        x,
        y,
        scale,
      );
    else if (piece === "flowers") standing.put(choose(FLOWERS, luck) as Art, x, y, scale);
    else {
      const flicker = 1 + 0.05 * Math.sin(motionMs / 140 + 20 * luck);
      standing.put(LANTERN, x, y, scale);
      glows.put(GLOW, x, y, flicker, FLAME_HEIGHT / UNITS_PER_M).setAlpha(0.25 + 0.6 * light.dusk);
      if (light.dusk === 0) return;
      const pool = glows.put(GLOW, x, y, 1).setAlpha(0.5 * light.dusk);
      const spread = (quality.overdraw ? 5 : 3) * flicker;
      pool.setScale(spread * pool.scaleX, spread * SLANT * pool.scaleY);
    }
  }
}

/** An upright picture is quicker to draw, so a screen that is short of time has no sway. */
function swayOf({ quality }: Pick<Picture, "quality">): number {
  return Math.floor(quality.scenery);
}

/** It swells, drifts east and sinks again. */
function drawCrest({ flat, motionMs, heroScale }: Picture, x: number, y: number, luck: number): void {
  const age = (motionMs / CREST_MS + 50 * luck) % 1;
  const swell = Math.sin(Math.PI * age);
  flat.put(CREST, x + 0.6 * (age - 0.5), y, Math.min(2.5, heroScale) * (0.6 + 0.4 * swell)).setAlpha(0.55 * swell);
}

function drawShell(
  { flat, standing, quality, motionMs, heroScale }: Picture,
  x: number,
  y: number,
  luck: number,
): void {
  const turn = motionMs / 420 + 40 * luck;
  const scale = Math.min(1.5, 0.8 * Math.sqrt(heroScale));
  if (quality.overdraw) flat.put(FOOT_SHADOW, x, y + 0.05, 0.5);
  standing
    .put(SHELL, x, y, scale, 0.34 + 0.06 * Math.sin(turn))
    .setRotation(swayOf({ quality }) * 0.14 * Math.cos(turn / 2));
  const glint = Math.sin(turn / 3) * 5 - 4;
  if (glint > 0) standing.put(SPARKLE, x + 0.2, y, glint * 0.8, 0.55);
}
