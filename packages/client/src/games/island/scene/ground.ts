import Phaser from "phaser";
import { SLANT } from "../art/art.ts";
import type { Light } from "./daylight.ts";
import { flatMap, SEA_RGB } from "./flat-map.ts";
import fragmentSource from "./ground.frag?raw";
import { RANGE_M, SURVEY_M, survey } from "./survey.ts";
import { screenX, screenY, type View } from "./view.ts";

const WAVE_CYCLE_MS = 60_000;
const KEY = "island:ground";

export type DrawGround = (view: View, light: Light, motionMs: number) => void;

function addTexture(scene: Phaser.Scene, image: ImageData): void {
  if (scene.textures.exists(KEY)) scene.textures.remove(KEY);
  const texture = scene.textures.createCanvas(KEY, image.width, image.height);
  texture?.context.putImageData(image, 0, 0);
  texture?.refresh();
}

/** One quad and one shader, so that neither zooming nor a 4K screen needs anything repainted. */
function shadedGround(scene: Phaser.Scene, seed: number): DrawGround {
  addTexture(scene, survey(seed));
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

/** For a screen with no WebGL. */
function flatGround(scene: Phaser.Scene, seed: number): DrawGround {
  addTexture(scene, flatMap(survey(seed)));
  scene.cameras.main.setBackgroundColor(`rgb(${SEA_RGB.join()})`);
  const image = scene.add.image(0, 0, KEY);
  return (view) => {
    const widthPx = SURVEY_M * view.pxPerM;
    image.setPosition(screenX(view, 0), screenY(view, 0)).setDisplaySize(widthPx, widthPx * SLANT);
  };
}

export function addGround(scene: Phaser.Scene, seed: number): DrawGround {
  return (scene.renderer.type === Phaser.WEBGL ? shadedGround : flatGround)(scene, seed);
}
