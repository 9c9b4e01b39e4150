import { COURSE_M, LANDSCAPES } from "@romp/shared/games/dash/course";
import { type Art, UNITS_PER_M } from "../art/art.ts";
import { BACKDROP_M, type Landscape } from "../art/landscape.ts";
import { landscapeAt } from "../art/landscapes.ts";
import { mixColors } from "./brush.ts";
import { FAR_M, type Lens, lensPxFor } from "./lens.ts";

const LANDSCAPE_M = COURSE_M / LANDSCAPES;
/** One sky gives way to the next over this far, as the hero takes off across a gorge. */
const CHANGE_M = 14;
const CHANGE_ENDS_SHORT_M = 12;

function repeat(lens: Lens, art: Art, shift: number, y: number, unitPx: number): void {
  const { x, width } = lens.box;
  const tilePx = Math.floor(art.width * unitPx);
  const first = x + ((((width / 2 + shift * unitPx) % tilePx) - tilePx) % tilePx);
  for (let left = first; left < x + width; left += tilePx) lens.hang(art, left + tilePx / 2, y, unitPx);
}

function drawSky(lens: Lens, { sky, light, drift, ranges }: Landscape, driftUnits: number | null): void {
  const { box, brush } = lens;
  const unitPx = lensPxFor(box) / BACKDROP_M / UNITS_PER_M;
  const middle = box.x + box.width / 2;
  const skyPx = lens.y - box.y;
  const turn = -lens.heading * 420;
  brush.picture(lens.atlas.frameOf(sky), middle, lens.y + 1, box.width, skyPx + 1, 0);
  lens.hang(light, middle + box.width * 0.2 + turn * 0.5 * unitPx, box.y + skyPx * 0.36 + 120 * unitPx, unitPx);
  if (driftUnits !== null)
    repeat(lens, drift, turn * 0.6 + driftUnits, box.y + skyPx * 0.3 + drift.height * 0.55 * unitPx, unitPx);
  repeat(lens, ranges[0], turn * 0.8, lens.y - 4 * unitPx, unitPx * 0.92);
  repeat(lens, ranges[1], turn * 1.3, lens.y + 6 * unitPx, unitPx * 0.8);
}

/** Sky and distant ranges, which slide at their own rates as the track turns. It also sets the colour of the haze. */
export function drawBackdrop(lens: Lens, timeMs: number, hasClouds: boolean): void {
  const { brush } = lens;
  const driftUnits = hasClouds ? timeMs / 300 : null;
  const aheadM = lens.atM + CHANGE_M + CHANGE_ENDS_SHORT_M;
  const [from, to] = [landscapeAt(aheadM - CHANGE_M), landscapeAt(aheadM)];
  const change = from === to ? 0 : (aheadM % LANDSCAPE_M) / CHANGE_M;
  lens.focus(lens.atM + FAR_M);
  brush.haze = 0;
  brush.alpha = 1;
  drawSky(lens, from, driftUnits);
  brush.alpha = change;
  if (change > 0) drawSky(lens, to, driftUnits);
  brush.alpha = 1;
  brush.hazeColor = mixColors(from.haze, to.haze, change);
}
