import { type Body, distance, middle, type Point, sizeOf } from "./body.ts";
import { setUpHint } from "./hints.ts";
import { catchUp } from "./smoothing.ts";

/** Out of view for longer than this, a person is lost rather than dropped for a few frames. */
export const LOST_AFTER_MS = 500;
/** In body lengths: how far a person can be from where they last were, at once and with time to move. */
const REACH = 0.25;
const REACH_PER_SECOND = 2;
const MAX_REACH = 0.6;
/** Someone who keeps within SETTLED_RADIUS body lengths for SETTLED_MS is not walking past. */
const SETTLED_RADIUS = 0.2;
const SETTLED_MS = 600;
/** At take-off, with the shoulders lifted and the toes pointed, a body measures this much of its standing size. */
const STRETCH = 1.1;
const FEET_RISE = 0.03;
const GROWTH_WEIGHT = 2;
const FULL_SIZE_LAG_MS = 10_000;
const HOME_RADIUS = 0.5;
const SIMILAR_SIZE = 1.4;
/** Before calibration, how much more prominent another person must be to be preferred. */
const UPSTAGE = 1.25;
/** However large they loom, a spectator half out of the picture gives way to someone wholly in it. */
const BADLY_FRAMED = 0.01;

export interface Person {
  body: Body;
  /** Their size when last unfolded: limbs that point at the camera look short. */
  fullSize: number;
  /** Their place in the latest frame that had them. */
  index: number;
  seenAtMs: number;
  spot: Point;
  atSpotSinceMs: number;
  /** Has been seen beside the player, so is someone else. */
  bystander: boolean;
}

/** A body can fold up in a moment but can hardly grow, so someone crossing in front is far off as they overlap. */
function separation({ body: from, fullSize }: Person, to: Body): number {
  const pairs = ["shoulder", "hip", "ankle"] as const;
  const total = pairs.reduce((sum, pair) => sum + distance(middle(from, pair), middle(to, pair)), 0);
  // The feet of someone nearer the camera are lower in the picture, never higher.
  const takingOff = middle(from, "ankle").y - middle(to, "ankle").y > FEET_RISE * fullSize;
  const growth = sizeOf(to) / fullSize - (takingOff ? STRETCH : 1);
  return total / pairs.length / fullSize + GROWTH_WEIGHT * Math.max(0, growth);
}

/** Follows everyone in view from frame to frame, and knows which of them is the player. */
export class Crowd {
  #people: Person[] = [];
  #player: Person | null = null;
  #home: { x: number; size: number } | null = null;

  /** From now on only the person who stood like this is the player. */
  lockOn(standing: Body): void {
    this.#home = { x: middle(standing, "hip").x, size: sizeOf(standing) };
  }

  /** The player, if they are in this frame: the same object for as long as they are followed without a break. */
  findPlayer(bodies: readonly (Body | null)[], aspect: number, timeMs: number, framingHint = setUpHint): Person | null {
    this.#follow(bodies, timeMs);
    const inView = this.#people.filter((person) => person.seenAtMs === timeMs);
    const prominence = (person: Person): number =>
      sizeOf(person.body) *
      (1 - Math.abs(middle(person.body, "hip").x / aspect - 0.5)) *
      (person === this.#player ? UPSTAGE : 1) *
      (framingHint(person.body, aspect) ? BADLY_FRAMED : 1);
    const eligible = inView.filter((person) => this.#mayPlay(person, timeMs));
    const [player] = eligible.sort((first, second) => prominence(second) - prominence(first));
    if (!player) return null;
    this.#player = player;
    for (const person of inView) person.bystander = person !== player;
    return player;
  }

  #mayPlay(person: Person, timeMs: number): boolean {
    if (!this.#player || person === this.#player) return true;
    const settled = timeMs - person.atSpotSinceMs >= SETTLED_MS;
    if (!this.#home) return settled;
    if (!settled || this.#people.includes(this.#player)) return false;
    const ratio = sizeOf(person.body) / this.#home.size;
    const atHome = Math.abs(person.spot.x - this.#home.x) < HOME_RADIUS * this.#home.size;
    return atHome || (!person.bystander && ratio < SIMILAR_SIZE && ratio > 1 / SIMILAR_SIZE);
  }

  /** Closest pairs first, so a passer-by stays matched to themselves even as they cross the player's spot. */
  #follow(bodies: readonly (Body | null)[], timeMs: number): void {
    this.#people = this.#people.filter((person) => timeMs - person.seenAtMs <= LOST_AFTER_MS);
    const unmatched = new Set(bodies.flatMap((body, index) => (body ? [{ body, index }] : [])));
    const pairs = this.#people.flatMap((person) =>
      [...unmatched].map((found) => ({ person, found, gap: separation(person, found.body) })),
    );
    for (const { person, found, gap } of pairs.sort((first, second) => first.gap - second.gap)) {
      const reach = Math.min(MAX_REACH, REACH + (REACH_PER_SECOND * (timeMs - person.seenAtMs)) / 1000);
      if (person.seenAtMs === timeMs || gap > reach || !unmatched.delete(found)) continue;
      const fullSize = person.fullSize * (1 - catchUp(timeMs - person.seenAtMs, FULL_SIZE_LAG_MS));
      Object.assign(person, found, { seenAtMs: timeMs, fullSize: Math.max(fullSize, sizeOf(found.body)) });
      const spot = middle(found.body, "hip");
      if (Math.abs(spot.x - person.spot.x) > SETTLED_RADIUS * sizeOf(found.body)) {
        Object.assign(person, { spot, atSpotSinceMs: timeMs });
      }
    }
    for (const found of unmatched) {
      const spot = middle(found.body, "hip");
      const fullSize = sizeOf(found.body);
      this.#people.push({ ...found, fullSize, seenAtMs: timeMs, spot, atSpotSinceMs: timeMs, bystander: false });
    }
  }
}
