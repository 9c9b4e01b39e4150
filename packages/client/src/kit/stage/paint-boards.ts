import { between, pick, seeded } from "@romp/shared/random";
import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen, slab } from "../pen.ts";
import { type Box, FRAME } from "./frame.ts";
import { festiveColor } from "./paint-fair.ts";
import { glow } from "./paint-sky.ts";

const BACK_Y = 454;
const FRONT_Y = 668;
const PLANK_WIDTH = 46;
/** How much wider a plank is at the front of the stage than at the back. */
const SPREAD = 1.75;
const WOODS = ["#e9a066", "#e39659", "#efab70", "#de8f56"];
const SEAM = "#9c5548";

function planks(ctx: CanvasRenderingContext2D, pen: Pen, view: Box): void {
  const random = seeded(3);
  const at = (plank: number, depth: number): string =>
    `${FRAME.width / 2 + plank * PLANK_WIDTH * (1 + (SPREAD - 1) * depth)} ${BACK_Y + depth * (FRONT_Y - BACK_Y)}`;
  const reach = Math.ceil(view.width / 2 / PLANK_WIDTH);
  for (let plank = -reach; plank < reach; plank++) {
    const board = `M${at(plank, 0)}L${at(plank + 1, 0)}L${at(plank + 1, 1)}L${at(plank, 1)}Z`;
    const [joint, grain] = [between(random, 0.15, 0.85), between(random, 0.05, 0.6)];
    pen.flat(board, pick(random, WOODS));
    pen.line(`${board}M${at(plank, joint)}L${at(plank + 1, joint)}`, 1.6, SEAM);
    pen.line(`M${at(plank + 0.35, grain)}L${at(plank + 0.35, grain + 0.25)}`, 1.2, `${SEAM}44`);
  }
  const dusk = ctx.createLinearGradient(0, BACK_Y, 0, FRONT_Y);
  dusk.addColorStop(0, "#4b2a8aa0");
  dusk.addColorStop(0.6, "#4b2a8a10");
  dusk.addColorStop(1, "#4b2a8a30");
  ctx.fillStyle = dusk;
  ctx.fillRect(view.left, BACK_Y, view.width, FRONT_Y - BACK_Y);
  pen.at(FRAME.width / 2, 560, 0, () => glow(ctx, 0, 0, 100, "#fff0c080"), 6.5, 1);
}

function bulbs(
  ctx: CanvasRenderingContext2D,
  pen: Pen,
  { left, width }: Box,
  y: number,
  gap: number,
  size: number,
): void {
  for (let x = Math.floor(left / gap) * gap; x < left + width + gap; x += gap) {
    glow(ctx, x, y, size * 4.5, "#ffe08a99");
    pen.flat(oval(x, y, size), PALETTE.cream);
  }
}

/** The wooden stage that the heroes stand on, with footlights along both edges. */
export function paintBoards(ctx: CanvasRenderingContext2D, pen: Pen, view: Box): void {
  planks(ctx, pen, view);
  const middle = FRAME.width / 2;
  const half = view.width / 2 + 10;
  pen.trim(slab(middle, BACK_Y, half, 6, 0), PALETTE.dusk, 3);
  bulbs(ctx, pen, view, BACK_Y, 32, 2.4);
  pen.flat(`M${view.left} ${FRONT_Y}h${view.width}V${view.top + view.height}H${view.left}Z`, PALETTE.ink);
  pen.trim(slab(middle, FRONT_Y, half, 7, 0), PALETTE.coral, 3.5);
  bulbs(ctx, pen, view, FRONT_Y, 40, 3.4);
}

/** Swags of flags along the top of the window. */
export function paintBunting(pen: Pen, { left, top, width }: Box): void {
  const [swag, flags, sag] = [320, 8, 26];
  const heightAt = (along: number): number => top - 4 + 4 * sag * along * (1 - along);
  for (let start = Math.floor(left / swag) * swag; start < left + width; start += swag) {
    for (let flag = 0; flag < flags; flag++) {
      const along = (flag + 0.5) / flags;
      const slope = (4 * sag * (1 - 2 * along)) / swag;
      pen.at(start + along * swag, heightAt(along), Math.atan(slope), () =>
        pen.trim("M-14 0H14L0 27Z", festiveColor(flag * 3), 2.5),
      );
    }
    pen.line(`M${start} ${heightAt(0)}q${swag / 2} ${2 * sag} ${swag} 0`, 3);
  }
}
