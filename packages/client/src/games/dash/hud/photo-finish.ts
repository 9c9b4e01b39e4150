import { PHOTO_FINISH_MS } from "@romp/shared/games/dash/view";
import type { HeroId } from "@romp/shared/kit/index";
import { drawHero, easel, el, HERO_BOX, PALETTE, Pen } from "../../../kit/index.ts";
import { times } from "../art/art.ts";
import { words } from "../words.ts";

export interface Finisher {
  playerId: string;
  heroId: HeroId;
  name: string;
  timeMs: number;
}

const [WIDTH, HEIGHT, SHARPNESS] = [520, 330, 2];

/** The finish camera's print: both heroes head on, with the winner's foot on the line. */
export function photoFinish(first: Finisher, second: Finisher): HTMLElement {
  const gapMs = second.timeMs - first.timeMs;
  const ctx = easel(WIDTH * SHARPNESS, HEIGHT * SHARPNESS);
  ctx.scale(SHARPNESS, SHARPNESS);
  const pen = new Pen(ctx);
  pen.wash("M0 0H520V330H0Z", 0, 150, [PALETTE.night, "#a67fdb"]);
  pen.flat("M0 150H520V330H0Z", "#e2eaff");
  pen.flat("M150 150H370L560 330H-40Z", "#9fdcf2");
  pen.flat("M0 286H520V330H0Z", PALETTE.cream);
  const square = (index: number): string => `M${index * 22} ${286 + 22 * (index % 2)}h22v22h-22Z`;
  pen.flat(times(24, square), PALETTE.ink);
  const runner = ({ heroId }: Finisher, x: number, behind: number, phase: number): void => {
    const draw = (): void => {
      ctx.translate(-HERO_BOX.groundX, -HERO_BOX.groundY);
      drawHero(ctx, heroId, { view: "front", move: "run", phase });
    };
    pen.at(x, 300 - 60 * behind, 0, draw, 1.15 - 0.3 * behind);
  };
  runner(second, 350, 0.2 + (0.8 * gapMs) / PHOTO_FINISH_MS, 0.7);
  runner(first, 170, 0, 0.2);

  // Isolated, so that a right-to-left name does not reorder the sentence.
  const name = `\u2068${first.name}\u2069`;
  const verdict = gapMs < 10 ? words.wonByWhisker({ name }) : words.wonBy({ name, seconds: gapMs / 1000 });
  return el(
    "figure",
    { className: "race-photo" },
    ctx.canvas,
    el("figcaption", {}, el("b", {}, words.photoFinish()), verdict),
  );
}
