import type { Point } from "@romp/shared/games/island/grid";
import { CROP } from "../../../kit/index.ts";
import { SLANT } from "../art/art.ts";

export interface Size {
  width: number;
  height: number;
}

/** What the canvas shows: (x, y) is the ground at its centre. Sizes are in canvas pixels. */
export interface View extends Point, Size {
  pxPerM: number;
}

export const screenX = (view: View, x: number): number => view.width / 2 + (x - view.x) * view.pxPerM;
export const screenY = (view: View, y: number): number => view.height / 2 + (y - view.y) * view.pxPerM * SLANT;

/** The unit that a display lays out in: 1/45 of a 16:9 screen's height. */
export const remOf = ({ width, height }: Size): number => Math.min(height / 45, width / 80);

/** Nobody stands in these, in rem inside a TV's crop. They hold the QR card, the strip, and the top row's names. */
const MARGINS = { left: 3, right: 11, top: 7, bottom: 4 };
/** The camera comes no closer than this, in rem to the metre. Any closer, and the clearing is all that it shows. */
const CLOSEST_REM = 2.1;
/** Room to run in before the camera must move. */
const ELBOW_M = 2;

const COASTS = [
  { x: -50, y: -46 },
  { x: 50, y: 46 },
];

/** The closest view of everybody, or the whole island when nobody is on it. */
export function frameEverybody(everybody: readonly Point[], size: Size): View {
  const people = everybody.length > 0 ? everybody : COASTS;
  const rem = remOf(size);
  const extent = (values: number[]): { middle: number; spanM: number } => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, spanM: high - low + 2 * ELBOW_M };
  };
  const [across, down] = [extent(people.map(({ x }) => x)), extent(people.map(({ y }) => y))];
  const pxPerM = Math.min(
    CLOSEST_REM * rem,
    (size.width * (1 - 2 * CROP) - (MARGINS.left + MARGINS.right) * rem) / across.spanM,
    (size.height * (1 - 2 * CROP) - (MARGINS.top + MARGINS.bottom) * rem) / (down.spanM * SLANT),
  );
  return {
    x: across.middle + ((MARGINS.right - MARGINS.left) * rem) / 2 / pxPerM,
    y: down.middle + ((MARGINS.bottom - MARGINS.top) * rem) / 2 / (pxPerM * SLANT),
    pxPerM,
    width: size.width,
    height: size.height,
  };
}

/** A phone shows this many square metres, whichever way up it is. */
const SURROUNDINGS_M2 = 190;
/** In CSS pixels to the metre. A tablet or a laptop shows more of the island, rather than bigger heroes. */
const CLOSEST_CSS_PX = 46;

export function frameSurroundings({ x, y }: Point, { width, height }: Size, pixelRatio: number): View {
  const pxPerM = Math.min(CLOSEST_CSS_PX * pixelRatio, Math.sqrt((width * height) / (SURROUNDINGS_M2 * SLANT)));
  return { x, y: y - 0.5, pxPerM, width, height };
}

const PAN_MS = 220;
/** Quick to pull back, so that nobody runs off the screen, and slow to close in. */
const ZOOM_OUT_MS = 220;
const ZOOM_IN_MS = 1200;

export function easeView(view: View, goal: View, dtMs: number): View {
  if (view.width !== goal.width || view.height !== goal.height) return goal;
  const share = (easeMs: number): number => 1 - Math.exp(-dtMs / easeMs);
  const zoom = goal.pxPerM / view.pxPerM;
  return {
    ...goal,
    x: view.x + (goal.x - view.x) * share(PAN_MS),
    y: view.y + (goal.y - view.y) * share(PAN_MS),
    pxPerM: view.pxPerM * zoom ** share(zoom < 1 ? ZOOM_OUT_MS : ZOOM_IN_MS),
  };
}

/** A picture of the ground reaches this many times as far as the view, and may be stretched or shrunk by this much. */
export const SHEET_REACH = 1.4;
const SHEET_STRETCH = 1.15;

/** What to paint, so that the view can wander for a while before any more is needed. */
export function sheetRound(view: View): View {
  return { ...view, width: Math.ceil(view.width * SHEET_REACH), height: Math.ceil(view.height * SHEET_REACH) };
}

/** Whether a picture of `sheet` fills `view`, and is still sharp there. */
export function servesFor(sheet: View, view: View): boolean {
  const stretch = view.pxPerM / sheet.pxPerM;
  return (
    Math.max(stretch, 1 / stretch) <= SHEET_STRETCH &&
    Math.abs(2 * screenX(view, sheet.x) - view.width) + view.width <= sheet.width * stretch &&
    Math.abs(2 * screenY(view, sheet.y) - view.height) + view.height <= sheet.height * stretch
  );
}
