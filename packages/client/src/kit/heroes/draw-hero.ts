import type { HeroId } from "@romp/shared/heroes";
import { type Look, partsOf } from "@romp/shared/looks";
import { bear } from "./cast/bear.ts";
import { chick } from "./cast/chick.ts";
import { fox } from "./cast/fox.ts";
import { frog } from "./cast/frog.ts";
import { octopus } from "./cast/octopus.ts";
import { penguin } from "./cast/penguin.ts";
import { rabbit } from "./cast/rabbit.ts";
import { robot } from "./cast/robot.ts";
import { drawDizzyStars, drawJetpack } from "./props.ts";
import { drawFigure, type Figure } from "./rig.ts";
import { CoatPen, dressed } from "./shades.ts";
import { type HeroPose, stanceOf } from "./stance.ts";

export type { HeroMove, HeroPose, HeroView } from "./stance.ts";

/** Every pose fits this square, with the hero standing on the ground point. */
export const HERO_BOX = { size: 256, groundX: 128, groundY: 244 } as const;

const FIGURES: Record<HeroId, Figure> = {
  zip: fox,
  hopper: frog,
  tuck: penguin,
  bolt: robot,
  bruno: bear,
  inky: octopus,
  clover: rabbit,
  sunny: chick,
};

/** Draws into HERO_BOX. The caller scales the context, and adds the shadow and the height of a jump or flight. */
export function drawHero(ctx: CanvasRenderingContext2D, look: Look, pose: HeroPose): void {
  const figure = dressed(FIGURES[partsOf(look).heroId], look);
  const stance = stanceOf(pose);
  ctx.save();
  const pen = new CoatPen(ctx, look);
  // From the front the rockets sit wider, to show past the body.
  const jetpack = (): void => drawJetpack(pen, pose.phase, stance.front ? figure.shoulder + 14 : 23);
  const draw = (): void => {
    drawFigure(pen, figure, stance, pose.move === "fly" ? jetpack : undefined);
    if (pose.move !== "stumble") return;
    pen.at(0, -figure.bodyHeight - figure.headHeight - 58, 0, () => drawDizzyStars(pen, pose.phase));
  };
  const width = 1 + (1 - stance.stretch) * 0.55;
  pen.at(HERO_BOX.groundX, HERO_BOX.groundY - stance.hop, stance.lean, draw, width, stance.stretch);
  ctx.restore();
}
