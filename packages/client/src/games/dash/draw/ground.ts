import { COURSE_M, type Course, type Gorge, type Ground, groundAt } from "@romp/shared/games/dash/course";
import { UNITS_PER_M } from "../art/art.ts";
import { scatter } from "../art/landscape.ts";
import { cliffAt, landscapeAt } from "../art/landscapes.ts";
import { ripple } from "../art/sparks.ts";
import { mixColors } from "./brush.ts";
import { BEHIND_M, FAR_M, LANE_M, type Lens } from "./lens.ts";

/** Gorges, walkways and both lines begin and end on a strip's edge. */
export const STRIP_M = 2.5;
export const BRIDGE_HALF_M = 1.15;
const ROAD_HALF_M = 1.5 * LANE_M + 0.15;
const KERB_M = 0.42;
const GORGE_DEPTH_M = 8;
/** Ground nearer to the camera than this is below the pane. */
const NEAR_M = 4.5;
const DETAIL_M = 60;
const [CREAM, INK, WATER, BELT, ARROW] = [0xfff6e5, 0x241a4a, 0x2fa8e8, 0x3b2d7c, 0x5ff5e0];
const PLANKS = [0xd59a5c, 0xc4864b] as const;

/** A stretch of ground between two distances, on which bands are laid by how far across they reach. */
class Stretch {
  #lens!: Lens;
  #far = { x: 0, y: 0, scale: 0 };
  #near = { x: 0, y: 0, scale: 0 };
  #haze = 0;

  span(lens: Lens, nearM: number, farM: number, downM = 0): void {
    this.#lens = lens;
    this.#edge(this.#far, farM, downM);
    this.#edge(this.#near, nearM, downM);
    this.#haze = lens.haze;
  }

  /** `skewM` slides the far end sideways. */
  band(leftM: number, rightM: number, color: number, skewM = 0): void {
    const far = this.#far;
    const near = this.#near;
    this.#fill(
      far.x + (leftM + skewM) * far.scale,
      far.x + (rightM + skewM) * far.scale,
      near.x + leftM * near.scale,
      near.x + rightM * near.scale,
      color,
    );
  }

  pair(innerM: number, outerM: number, color: number): void {
    this.band(-outerM, -innerM, color);
    this.band(innerM, outerM, color);
  }

  across(color: number): void {
    const { x, width } = this.#lens.box;
    this.#fill(x, x + width, x, x + width, color);
  }

  #fill(farLeft: number, farRight: number, left: number, right: number, color: number): void {
    const { brush } = this.#lens;
    brush.band(
      this.#far.y,
      farLeft,
      farRight,
      this.#near.y,
      left,
      right,
      mixColors(color, brush.hazeColor, this.#haze),
    );
  }

  #edge(edge: { x: number; y: number; scale: number }, atM: number, downM: number): void {
    const lens = this.#lens;
    lens.focus(Math.max(atM, lens.atM + NEAR_M));
    edge.x = lens.x;
    edge.y = lens.y + downM * lens.scale;
    edge.scale = lens.scale;
  }
}

const stretch = new Stretch();

function drawLand(lens: Lens, atM: number, ground: Ground, odd: 0 | 1): void {
  const { ground: grass, road, kerb } = landscapeAt(atM);
  stretch.span(lens, atM, Math.min(atM + STRIP_M, lens.atM + FAR_M));
  stretch.across(grass[odd]);
  stretch.band(-ROAD_HALF_M, ROAD_HALF_M, ground === "track" ? road[odd] : BELT);
  stretch.pair(ROAD_HALF_M, ROAD_HALF_M + KERB_M, ground === "track" ? kerb[odd] : odd ? ARROW : CREAM);
  if (atM - lens.atM > DETAIL_M) return;
  stretch.pair(ROAD_HALF_M + KERB_M, ROAD_HALF_M + KERB_M + 0.14, mixColors(grass[0], INK, 0.22));
  if (odd && ground === "track") stretch.pair(LANE_M / 2 - 0.055, LANE_M / 2 + 0.055, 0xffffff);
}

function drawArrows(lens: Lens, atM: number, glow: number): void {
  stretch.span(lens, atM + 0.5, atM + 2);
  const color = mixColors(BELT, ARROW, glow);
  for (let lane = -1; lane <= 1; lane++) {
    stretch.band(lane * LANE_M - 0.8, lane * LANE_M - 0.44, color, 0.62);
    stretch.band(lane * LANE_M + 0.44, lane * LANE_M + 0.8, color, -0.62);
  }
}

function drawChequers(lens: Lens, atM: number): void {
  const squareM = ROAD_HALF_M / 5;
  for (let row = 2; row >= 0; row--) {
    stretch.span(lens, atM + row * 0.8, atM + (row + 1) * 0.8);
    for (let column = -5; column < 5; column++) {
      stretch.band(column * squareM, (column + 1) * squareM, (row + column) & 1 ? INK : CREAM);
    }
  }
}

function drawChasm(lens: Lens, fromM: number, toM: number, timeMs: number): void {
  const { brush } = lens;
  stretch.span(lens, fromM, toM, GORGE_DEPTH_M);
  stretch.across(WATER);
  for (let index = 0; index < 30; index++) {
    const atM = toM - 0.6 - index * 0.55;
    if (atM < lens.atM + BEHIND_M) break;
    lens.focus(atM);
    lens.stand(ripple, ((scatter(index) * 56 + timeMs / 900) % 56) - 28, -GORGE_DEPTH_M, 1 + scatter(index, 1));
  }
  lens.focus(toM);
  brush.haze = lens.haze;
  const cliff = cliffAt(toM);
  const tileM = cliff.width / UNITS_PER_M;
  for (let tile = -8; tile < 8; tile++) lens.stand(cliff, (tile + 0.5) * tileM, -GORGE_DEPTH_M, 1, 1.002);
  brush.haze = 0;
}

function drawBridge(lens: Lens, atM: number): void {
  stretch.span(lens, atM, atM + STRIP_M);
  stretch.pair(BRIDGE_HALF_M - 0.3, BRIDGE_HALF_M - 0.16, 0x5f3040);
  for (let plank = 3; plank >= 0; plank--) {
    const plankM = atM + (plank * STRIP_M) / 4;
    const offsetM = 0.14 * scatter(plankM * 8) - 0.07;
    stretch.span(lens, plankM, plankM + 0.5, 0.1);
    stretch.band(offsetM - BRIDGE_HALF_M, offsetM + BRIDGE_HALF_M, 0x7a4630);
    stretch.span(lens, plankM, plankM + 0.5);
    stretch.band(offsetM - BRIDGE_HALF_M, offsetM + BRIDGE_HALF_M, PLANKS[plank & 1] ?? 0);
  }
  stretch.span(lens, atM, atM + STRIP_M, -0.9);
  stretch.pair(BRIDGE_HALF_M - 0.02, BRIDGE_HALF_M + 0.07, 0xf6d596);
}

/** Far to near, so that the near edge of a gorge hides its depths. */
export function drawGround(lens: Lens, course: Course, timeMs: number): void {
  const nearest = Math.floor((lens.atM + NEAR_M) / STRIP_M);
  const farthest = Math.floor((lens.atM + FAR_M) / STRIP_M);
  for (let strip = farthest; strip >= nearest; strip--) {
    const atM = strip * STRIP_M;
    const ground = groundAt(course, atM);
    if (ground === "gorge") {
      const gorge = course.gorges.find(({ toM }) => atM < toM) as Gorge;
      const isFarSide = strip === farthest || atM + STRIP_M === gorge.toM;
      if (isFarSide) drawChasm(lens, gorge.fromM, Math.min(gorge.toM, lens.atM + FAR_M), timeMs);
      drawBridge(lens, atM);
      continue;
    }
    drawLand(lens, atM, ground, strip & 1 ? 1 : 0);
    if (ground !== "track") drawArrows(lens, atM, 0.65 + 0.35 * Math.sin(strip * 1.2 - timeMs / 130));
    if (atM === 0 || atM === COURSE_M) drawChequers(lens, atM);
  }
}
