import { type Body, distance, toBody } from "../../classifier/body.ts";
import { MAX_FOLLOWED } from "../pacing.ts";
import type { Found } from "../people/tracks.ts";
import type { BlazePose, Seen } from "./blaze-pose.ts";
import { lookOf } from "./clothes.ts";
import { type Crop, isSameBody, type Pixels, searchCrops } from "./crops.ts";

/** For how many pictures someone who was lost is looked for where they were. */
const MAX_MISSES = 3;

export interface Orders {
  /** Whether to look for someone new in this picture too. */
  search: boolean;
  /** Whom to stop following, by their place in the last answer. */
  drop: readonly number[];
}

interface Followed extends Found {
  body: Body;
  crop: Crop;
}

/** Reads each person on a crop that follows them, and searches one square of the room at a time for more. */
export class Followers {
  readonly #model: Pick<BlazePose, "search" | "read">;
  #followed: Followed[] = [];
  #lost: { square: Crop; misses: number }[] = [];
  #searches = 0;

  constructor(model: Pick<BlazePose, "search" | "read">) {
    this.#model = model;
  }

  async find(pixels: Pixels, { search, drop }: Orders): Promise<Found[]> {
    const before = this.#followed.filter((_, index) => !drop.includes(index));
    this.#followed = [];
    const seen = await Promise.all(before.map(({ crop }) => this.#model.read(pixels, crop)));
    for (const [index, { crop }] of before.entries()) {
      if (!this.#follow(pixels, seen[index])) this.#lost.push({ square: { ...crop, turn: 0 }, misses: 0 });
    }
    // One search a picture, so that losing somebody does not slow the rest.
    const lost = this.#lost.shift();
    if (lost) {
      if (!(await this.#search(pixels, lost.square)) && ++lost.misses < MAX_MISSES) this.#lost.push(lost);
    } else if (search) {
      const squares = searchCrops(pixels.width / pixels.height);
      await this.#search(pixels, squares[this.#searches++ % squares.length] as Crop);
    }
    return this.#followed.map(({ skeleton, look }) => ({ skeleton, look }));
  }

  /** Whether there was somebody new in `square`. */
  async #search(pixels: Pixels, square: Crop): Promise<boolean> {
    if (this.#followed.length >= MAX_FOLLOWED) return false;
    const faces = await this.#model.search(pixels, square);
    const stranger = faces.find(({ at, width }) => this.#followed.every(({ body }) => distance(body.nose, at) > width));
    return stranger !== undefined && this.#follow(pixels, await this.#model.read(pixels, stranger.crop));
  }

  /** Whether `seen` is somebody who has not been read in this picture yet. */
  #follow(pixels: Pixels, seen?: Seen | null): boolean {
    const body = seen && toBody(seen.skeleton, pixels.width / pixels.height);
    if (!body || this.#followed.some((other) => isSameBody(body, other.body))) return false;
    this.#followed.push({ ...seen, body, look: lookOf(body, pixels) });
    return true;
  }
}
