import Phaser from "phaser";
import { easel } from "../../../kit/index.ts";
import { SLANT } from "../art/art.ts";
import { cellOf } from "./atlas.ts";
import { coatsOf } from "./coats.ts";
import type { Light } from "./daylight.ts";
import fragmentSource from "./ground.frag?raw";
import type { Scenery } from "./scenery.ts";
import { RANGE_M, SURVEY_M, survey } from "./survey.ts";
import { type Size, screenX, screenY, servesFor, sheetRound, type View } from "./view.ts";

const WAVE_CYCLE_MS = 60_000;
const KEY = "island:ground";

export type DrawGround = (view: View, light: Light, motionMs: number) => void;

function addTexture(scene: Phaser.Scene, { width, height }: Size, pixels?: ImageData): CanvasRenderingContext2D {
  const ctx = easel(width, height);
  if (pixels) ctx.putImageData(pixels, 0, 0);
  if (scene.textures.exists(KEY)) scene.textures.remove(KEY);
  scene.textures.create(KEY, ctx.canvas, width, height)?.add("__BASE", 0, 0, 0, width, height);
  return ctx;
}

/** One quad and one shader, so that neither zooming nor a 4K screen needs anything repainted. */
function shadedGround(scene: Phaser.Scene, seed: number): DrawGround {
  const fields = survey(seed);
  addTexture(scene, fields, fields);
  const initialUniforms = { uSurvey: 0, uSurveyM: SURVEY_M, uRangeM: RANGE_M };
  const quad = scene.add.shader({ name: "IslandGround", fragmentSource, initialUniforms }, 0, 0, 1, 1, [KEY]);
  return ({ x, y, width, height, pxPerM }, light, motionMs) => {
    quad.setSize(width, height).setOrigin(0);
    quad.setUniform("uCentreM", [x, y]);
    quad.setUniform("uSizeM", [width / pxPerM, height / (pxPerM * SLANT)]);
    quad.setUniform("uPixelM", 1.3 / pxPerM);
    quad.setUniform("uTurn", (2 * Math.PI * (motionMs % WAVE_CYCLE_MS)) / WAVE_CYCLE_MS);
    quad.setUniform("uLight", light.rgb);
  };
}

/** Filling the outlines takes too long for every frame. They are painted on a sheet, which slides and stretches. */
function paintedGround(scene: Phaser.Scene, seed: number, scenery: Scenery): DrawGround {
  const paint = coatsOf(survey(seed));
  const image = scene.add.image(0, 0, "__DEFAULT");
  let sheet: { view: View; tint: number; ctx: CanvasRenderingContext2D } | null = null;
  return (view, light) => {
    if (!sheet || sheet.tint !== light.tint || !servesFor(sheet.view, view)) {
      const next = sheetRound(view);
      const fits = sheet?.view.width === next.width && sheet.view.height === next.height;
      const ctx = sheet && fits ? sheet.ctx : addTexture(scene, next);
      paint(ctx, next, light);
      scenery.dress(ctx, next, (art) => cellOf(scene.textures, art, next.pxPerM, light));
      sheet = { view: next, tint: light.tint, ctx };
      // Smoothing a whole screen takes a processor longer than all the rest of the frame.
      image.setTexture(KEY).texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    }
    image.setPosition(screenX(view, sheet.view.x), screenY(view, sheet.view.y));
    image.setScale(view.pxPerM / sheet.view.pxPerM);
  };
}

export function addGround(scene: Phaser.Scene, seed: number, scenery: Scenery): DrawGround {
  return scene.renderer.type === Phaser.WEBGL ? shadedGround(scene, seed) : paintedGround(scene, seed, scenery);
}
