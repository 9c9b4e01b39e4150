import { distance, type Point } from "../../classifier/body.ts";
import { BLAZE_POSE_JOINTS, type Skeleton } from "../../classifier/skeleton.ts";
import { type Crop, cropAround, cutOut, type Pixels, placeIn } from "./crops.ts";

/** Takes a square of pixels, and gives each of its outputs. */
export type Network = (pixels: Float32Array<ArrayBuffer>) => Promise<Float32Array[]>;
export type Networks = Record<"detector" | "landmarker", Network>;

/** Somebody whom the detector saw, and where to read them. */
interface Face {
  at: Point;
  width: number;
  crop: Crop;
}

/** A body, and the crop that fits it now. */
export interface Seen {
  skeleton: Skeleton;
  crop: Crop;
}

/** The networks' shapes, and where each figure is in their answers. */
const DETECTOR = { px: 224, black: -1, perAnchor: 12, box: 0, width: 2, hips: 4, crown: 6 };
const LANDMARKER = { px: 256, black: 0, landmarks: 39, perLandmark: 5, visibility: 3, hips: 33, crown: 34 };
const HEAT = { cells: 64, reach: 3 };
const LIKELY = 0.5;
/** Each of the detector's answers is measured from the middle of a cell, in one of three grids. */
const ANCHORS = [
  { cells: 28, each: 2 },
  { cells: 14, each: 2 },
  { cells: 7, each: 6 },
].flatMap(({ cells, each }) =>
  Array.from({ length: cells * cells * each }, (_, index) => {
    const cell = Math.floor(index / each);
    return { x: ((cell % cells) + 0.5) / cells, y: (Math.floor(cell / cells) + 0.5) / cells };
  }),
);

const chanceOf = (logit = Number.NEGATIVE_INFINITY): number => 1 / (1 + Math.exp(-logit));

/** What MediaPipe does round the two networks, without its trips through WebGL. It remembers nothing between calls. */
export class BlazePose {
  readonly #networks: Networks;

  constructor(networks: Networks) {
    this.#networks = networks;
  }

  /** Everyone in `square`, the surest first. */
  async search(pixels: Pixels, square: Crop): Promise<Face[]> {
    const [places = [], scores = []] = await this.#networks.detector(cutOut(pixels, square, DETECTOR));
    const faces = ANCHORS.map((anchor, index) => ({ anchor, index, chance: chanceOf(scores[index]) }))
      .filter(({ chance }) => chance > LIKELY)
      .sort((one, other) => other.chance - one.chance)
      .map(({ anchor, index }): Face => {
        const share = (field: number): number => (places[index * DETECTOR.perAnchor + field] ?? 0) / DETECTOR.px;
        const point = (field: number): Point => placeIn(square, anchor.x + share(field), anchor.y + share(field + 1));
        const crop = cropAround(point(DETECTOR.hips), point(DETECTOR.crown));
        return { at: point(DETECTOR.box), width: share(DETECTOR.width) * square.side, crop };
      });
    // Several anchors answer for each face.
    return faces.filter((face) => faces.find(({ at, width }) => distance(at, face.at) <= width / 2) === face);
  }

  /** The body in the middle of `crop`, if there is one. */
  async read(pixels: Pixels, crop: Crop): Promise<Seen | null> {
    const cut = cutOut(pixels, crop, LANDMARKER);
    const [landmarks = [], [presence = 0] = [], heat = []] = await this.#networks.landmarker(cut);
    if (!(presence > LIKELY)) return null;
    const field = (landmark: number, offset: number): number =>
      landmarks[landmark * LANDMARKER.perLandmark + offset] ?? 0;
    const point = (landmark: number): Point => {
      const guess = { x: field(landmark, 0) / LANDMARKER.px, y: field(landmark, 1) / LANDMARKER.px };
      const { x, y } = refine(guess, landmark, heat);
      return placeIn(crop, x, y);
    };
    const skeleton: Skeleton = BLAZE_POSE_JOINTS.map((landmark) => {
      const { x, y } = point(landmark);
      return [(x * pixels.height) / pixels.width, y, chanceOf(field(landmark, LANDMARKER.visibility))];
    });
    return { skeleton, crop: cropAround(point(LANDMARKER.hips), point(LANDMARKER.crown)) };
  }
}

/** Moves a landmark to the middle of the heat near it, which is steadier than the network's own figure. */
function refine(guess: Point, landmark: number, heat: ArrayLike<number>): Point {
  const near = (share: number): number[] =>
    Array.from({ length: 2 * HEAT.reach + 1 }, (_, step) => Math.floor(share * HEAT.cells) - HEAT.reach + step).filter(
      (cell) => cell >= 0 && cell < HEAT.cells,
    );
  const columns = near(guess.x);
  let [x, y, total, hottest] = [0, 0, 0, 0];
  for (const row of near(guess.y)) {
    for (const column of columns) {
      const chance = chanceOf(heat[(row * HEAT.cells + column) * LANDMARKER.landmarks + landmark]);
      x += column * chance;
      y += row * chance;
      total += chance;
      hottest = Math.max(hottest, chance);
    }
  }
  return hottest > LIKELY ? { x: x / total / HEAT.cells, y: y / total / HEAT.cells } : guess;
}
