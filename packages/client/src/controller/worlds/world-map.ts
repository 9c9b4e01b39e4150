import { RADIUS_M } from "@romp/shared/games/island/grid";
import { growTerrain, type Terrain } from "@romp/shared/games/island/terrain";
import { el } from "../../ui/dom.ts";

const SIDE_TILES = 2 * RADIUS_M;
const RGB: Record<Terrain, [number, number, number]> = {
  water: [58, 176, 226],
  sand: [255, 226, 158],
  grass: [116, 206, 96],
  rock: [150, 146, 172],
  tree: [22, 112, 72],
};

/** The land that a seed gives, at a pixel a tile: people know their island by its shape. */
export function worldMap(seed: number): HTMLElement {
  const image = new ImageData(SIDE_TILES, SIDE_TILES);
  for (const [tile, terrain] of growTerrain(seed).entries()) image.data.set([...RGB[terrain], 255], 4 * tile);
  const canvas = el("canvas", { className: "world-map", ariaHidden: "true", width: SIDE_TILES, height: SIDE_TILES });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
