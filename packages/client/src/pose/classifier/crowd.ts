import { type Body, distance, middle, type Point, sizeOf } from "./body.ts";

/** Out of view for longer than this, a person is lost rather than dropped for a few frames. */
export const LOST_AFTER_MS = 500;
/** In body lengths: how far a person can be from where they last were, at once and with time to move. */
const REACH = 0.25;
const REACH_PER_SECOND = 2;
const MAX_REACH = 0.6;
/** Someone who keeps within SETTLED_RADIUS body lengths for SETTLED_MS is not walking past. */
const SETTLED_RADIUS = 0.2;
const SETTLED_MS = 600;
const HOME_RADIUS = 0.5;
const SIMILAR_SIZE = 1.4;
/** Before calibration, how much more prominent another person must be to be preferred. */
const UPSTAGE = 1.25;

export interface Person {
  body: Body;
  /** Their place in the latest frame that had them. */
  index: number;
  seenAtMs: number;
  spot: Point;
  atSpotSinceMs: number;
  /** Has been seen beside the player, so is someone else. */
  bystander: boolean;
}

/** Shoulders and feet count as well as hips, so someone nearer or further is far off even when they overlap. */
function separation(from: Body, to: Body): number {
  const pairs = ["shoulder", "hip", "ankle"] as const;
  const total = pairs.reduce((sum, pair) => sum + distance(middle(from, pair), middle(to, pair)), 0);
  return total / pairs.length / sizeOf(from);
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
  findPlayer(bodies: readonly (Body | null)[], aspect: number, timeMs: number): Person | null {
    this.#follow(bodies, timeMs);
    const inView = this.#people.filter((person) => person.seenAtMs === timeMs);
    const prominence = (person: Person): number =>
      sizeOf(person.body) *
      (1 - Math.abs(middle(person.body, "hip").x / aspect - 0.5)) *
      (person === this.#player ? UPSTAGE : 1);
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
      [...unmatched].map((found) => ({ person, found, gap: separation(person.body, found.body) })),
    );
    for (const { person, found, gap } of pairs.sort((first, second) => first.gap - second.gap)) {
      const reach = Math.min(MAX_REACH, REACH + (REACH_PER_SECOND * (timeMs - person.seenAtMs)) / 1000);
      if (person.seenAtMs === timeMs || gap > reach || !unmatched.delete(found)) continue;
      Object.assign(person, found, { seenAtMs: timeMs });
      const spot = middle(found.body, "hip");
      if (Math.abs(spot.x - person.spot.x) > SETTLED_RADIUS * sizeOf(found.body)) {
        Object.assign(person, { spot, atSpotSinceMs: timeMs });
      }
    }
    for (const found of unmatched) {
      const spot = middle(found.body, "hip");
      this.#people.push({ ...found, seenAtMs: timeMs, spot, atSpotSinceMs: timeMs, bystander: false });
    }
  }
}
