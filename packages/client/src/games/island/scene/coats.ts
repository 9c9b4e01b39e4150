/** The shapes that ground.frag colours, traced from the survey as outlines that a 2D canvas can fill. */
import { contours } from "d3-contour";
import { SLANT } from "../art/art.ts";
import type { Light } from "./daylight.ts";
import { RANGE_M, SURVEY_M } from "./survey.ts";
import { screenX, screenY, type View } from "./view.ts";

type Rgb = readonly [red: number, green: number, blue: number];

/** What the survey says of one place. `depth` is in water, and `lush` on land. */
interface Spot {
  inlandM: number;
  inGrassM: number;
  depth: number;
  lush: number;
}

interface Coat {
  rgb: Rgb;
  /** Positive where the coat lies. */
  within(spot: Spot): number;
  southM?: number;
  /** A line this wide round the edge, in place of a fill, with these lengths drawn and skipped. */
  line?: { widthM: number; dashesM: number[] };
}

const DEEP: Rgb = [33, 125, 209];
const SEA: Rgb = [46, 178, 230];
const GRASS_RIM: Rgb = [156, 235, 110];
const BANK: Rgb = [61, 148, 74];
const TUFTS = { widthM: 0.2, dashesM: [0.1, 0.2] };
const DEPTH_BANDS = 6;

const turf = ({ inGrassM }: Spot): number => inGrassM;

/** From the bottom up, over the deep sea. */
const COATS: readonly Coat[] = [
  ...Array.from({ length: DEPTH_BANDS }, (_, band): Coat => {
    const share = (band + 1) / DEPTH_BANDS;
    const mix = (channel: 0 | 1 | 2): number => DEEP[channel] + (SEA[channel] - DEEP[channel]) * share;
    return { rgb: [mix(0), mix(1), mix(2)], within: ({ depth }) => 0.95 - 0.55 * share - depth };
  }),
  { rgb: [67, 194, 230], within: ({ inlandM }) => inlandM + 2.3 },
  { rgb: [101, 220, 230], within: ({ inlandM }) => inlandM + 1.1 },
  {
    rgb: [205, 244, 248],
    within: ({ inlandM }) => inlandM + 0.6,
    line: { widthM: 0.09, dashesM: [2.2, 0.5, 0.5, 1.4] },
  },
  { rgb: [250, 255, 255], within: ({ inlandM }) => inlandM + 0.18 },
  { rgb: [237, 201, 138], within: ({ inlandM }) => inlandM },
  { rgb: [255, 232, 171], within: ({ inlandM }) => inlandM - 0.36 },
  // The turf is a low step, whose face and shadow show on the south side.
  { rgb: [232, 206, 154], within: ({ inGrassM }) => inGrassM + 0.26, southM: 0.2 },
  { rgb: BANK, within: ({ inGrassM }) => inGrassM + 0.16, southM: 0.09 },
  { rgb: GRASS_RIM, within: turf, line: TUFTS },
  { rgb: GRASS_RIM, within: turf },
  { rgb: [140, 219, 94], within: ({ inGrassM }) => inGrassM - 0.04 },
  { rgb: [120, 207, 87], within: ({ inGrassM, lush }) => Math.min(inGrassM - 0.04, 12 * lush - 5) },
  { rgb: [105, 196, 84], within: ({ inGrassM, lush }) => Math.min(inGrassM - 0.04, 12 * lush - 7.8) },
];

/** Outlines are drawn as curves, so every other cell of the survey is enough. */
const STRIDE = 2;

function spotsOf({ data, width }: ImageData): Spot[] {
  const side = width / STRIDE;
  return Array.from({ length: side * side }, (_, index) => {
    const at = 4 * STRIDE * (Math.floor(index / side) * width + (index % side));
    const metres = (byte = 0): number => (byte / 127.5 - 1) * RANGE_M;
    const [inlandM, blue] = [metres(data[at]), (data[at + 2] ?? 0) / 255];
    return { inlandM, inGrassM: metres(data[at + 1]), depth: inlandM > -1 ? 0 : blue, lush: blue };
  });
}

/** In metres. Each point steers a curve between the middles of its two sides. */
function trace(spots: Spot[], { within, southM = 0 }: Coat): Path2D {
  const side = Math.sqrt(spots.length);
  const metres = (cells = 0): number => ((cells - 0.5 + 0.5 / STRIDE) / side - 0.5) * SURVEY_M;
  const path = new Path2D();
  for (const ring of contours().size([side, side]).contour(spots.map(within), 0).coordinates.flat()) {
    // A ring ends on its first point.
    const points = ring.slice(1).map(([x, y]) => ({ x: metres(x), y: metres(y) + southM }));
    for (let index = 0; index <= points.length; index++) {
      const [here, next] = [points[index % points.length], points[(index + 1) % points.length]];
      if (!here || !next) continue;
      const [x, y] = [(here.x + next.x) / 2, (here.y + next.y) / 2];
      if (index === 0) path.moveTo(x, y);
      else path.quadraticCurveTo(here.x, here.y, x, y);
    }
  }
  return path;
}

/** Gives a function that paints the ground over the whole of a view. */
export function coatsOf(survey: ImageData): (ctx: CanvasRenderingContext2D, view: View, light: Light) => void {
  const spots = spotsOf(survey);
  const traced = COATS.map((coat) => ({ ...coat, path: trace(spots, coat) }));
  return (ctx, view, light) => {
    const lit = (rgb: Rgb): string =>
      `rgb(${rgb.map((byte, channel) => Math.round(byte * (light.rgb[channel] ?? 1)))})`;
    ctx.save();
    ctx.fillStyle = lit(DEEP);
    ctx.fillRect(0, 0, view.width, view.height);
    ctx.setTransform(view.pxPerM, 0, 0, view.pxPerM * SLANT, screenX(view, 0), screenY(view, 0));
    ctx.lineCap = "round";
    for (const { rgb, line, path } of traced) {
      ctx.fillStyle = ctx.strokeStyle = lit(rgb);
      if (!line) ctx.fill(path);
      else if (view.pxPerM > 12) {
        ctx.lineWidth = line.widthM;
        ctx.setLineDash(line.dashesM);
        ctx.stroke(path);
      }
    }
    ctx.restore();
  };
}
