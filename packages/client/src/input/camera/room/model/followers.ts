import { type Body, toBody } from "../../classifier/body.ts";
import type { Skeleton } from "../../classifier/skeleton.ts";
import type { Detector } from "../../model/detector.ts";
import { MAX_FOLLOWED } from "../pacing.ts";
import type { Found } from "../people/tracks.ts";
import { lookOf } from "./clothes.ts";
import { type Crop, coverOf, isSameBody, isUnderCover, searchCrops, steerCrop } from "./crops.ts";

const CROP_PX = 288;
const COLOURS_PX = 180;
const BLANK = "#808080";
const MAX_MISSES = 3;

export interface Orders {
  /** Whether to look for someone new in this picture too. */
  search: boolean;
  /** Whom to stop following, by their place in the last answer. */
  drop: readonly number[];
}

interface Follower {
  model: Detector;
  crop: Crop;
  body: Body | null;
  misses: number;
}

function newPen(): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(CROP_PX, CROP_PX).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
}

/** Gives each person a one-person model of their own, on a crop that follows them. A spare one searches for more. */
export class Followers {
  readonly #openModel: () => Promise<Detector>;
  readonly #spare: Detector[];
  readonly #pen = newPen();
  readonly #colours = newPen();
  #following: Follower[] = [];
  #answered: Follower[] = [];
  #searches = 0;

  constructor(first: Detector, openModel: () => Promise<Detector>) {
    this.#spare = [first];
    this.#openModel = openModel;
  }

  /** Closes `picture`. */
  async find(picture: ImageBitmap, timeMs: number, { search, drop }: Orders): Promise<Found[]> {
    const aspect = picture.width / picture.height;
    for (const index of drop) this.#release(this.#answered[index]);
    if (search && this.#following.length < MAX_FOLLOWED) {
      const crops = searchCrops(aspect);
      const crop = crops[this.#searches++ % crops.length] as Crop;
      const model = this.#spare.pop() ?? (await this.#openModel());
      this.#following.push({ model, crop, body: null, misses: MAX_MISSES });
    }
    const pixels = this.#pixelsOf(picture);
    const found: Found[] = [];
    const bodies: Body[] = [];
    this.#answered = [];
    // Those who had hold of someone go first, so that it is the newcomer who gives way.
    for (const follower of [...this.#following].sort((one, other) => one.misses - other.misses)) {
      const skeleton = await this.#look(follower, picture, timeMs);
      const body = skeleton && toBody(skeleton, aspect);
      const isTwin = follower.misses > 0 ? isUnderCover : isSameBody;
      if (skeleton && body && !bodies.some((other) => isTwin(body, other))) {
        Object.assign(follower, { body, crop: steerCrop(follower.crop, body), misses: 0 });
        bodies.push(body);
        found.push({ skeleton, look: lookOf(body, pixels) });
        this.#answered.push(follower);
      } else if (++follower.misses > MAX_MISSES) this.#release(follower);
    }
    picture.close();
    return found;
  }

  #release(follower: Follower | undefined): void {
    if (!follower || !this.#following.includes(follower)) return;
    this.#following = this.#following.filter((other) => other !== follower);
    this.#spare.push(follower.model);
  }

  #pixelsOf(picture: ImageBitmap): ImageData {
    const [width, height] = [Math.round((COLOURS_PX * picture.width) / picture.height), COLOURS_PX];
    const { canvas } = this.#colours;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#colours.drawImage(picture, 0, 0, width, height);
    return this.#colours.getImageData(0, 0, width, height);
  }

  async #look(follower: Follower, picture: ImageBitmap, timeMs: number): Promise<Skeleton | null> {
    const { x, y, side } = follower.crop;
    const [left, top, scale] = [x - side / 2, y - side / 2, CROP_PX / side];
    const aspect = picture.width / picture.height;
    const pen = this.#pen;
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    Object.assign(pen, { fillStyle: BLANK, strokeStyle: BLANK, lineCap: "round" });
    pen.fillRect(left, top, side, side);
    pen.drawImage(picture, 0, 0, aspect, 1);
    // A model with nobody to hold on to takes the first face that it sees.
    for (const { body, misses } of follower.misses > 0 ? this.#following : []) {
      if (!body || misses > 0) continue;
      const { from, to, width } = coverOf(body);
      pen.lineWidth = width;
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
    const [skeleton] = await follower.model.detect(pen.canvas.transferToImageBitmap(), timeMs, 1);
    return skeleton?.map(([across, down, seen]) => [(left + across * side) / aspect, top + down * side, seen]) ?? null;
  }
}
