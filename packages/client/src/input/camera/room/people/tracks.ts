import { type Body, isSeen, lowest, middle, type Point, sizeOf, toBody } from "../../classifier/body.ts";
import { areLegsInView, upperBodyOf } from "../../classifier/seat.ts";
import type { Skeleton } from "../../classifier/skeleton.ts";
import { catchUp } from "../../classifier/smoothing.ts";
import { BLIND_AFTER_MS } from "../../classifier/watched-time.ts";
import { blendLooks, type Look, lookGap, UNLIKE } from "./look.ts";

/** One person in one picture. */
export interface Found {
  skeleton: Skeleton;
  look: Look;
}

export interface RoomPicture {
  timeMs: number;
  aspect: number;
  found: readonly Found[];
}

/** How long someone may go unseen: in pictures without them, and while a busy computer reads no picture at all. */
const BROKEN_AFTER_MS = { missed: 700, stalled: BLIND_AFTER_MS };
/** In body lengths: how far someone can be from where they last were, at once and with time to move. */
const REACH = 0.4;
const REACH_PER_SECOND = 1.2;
/** People jump and drop faster than they cross a room, and nobody stands above anybody else. */
const UPWARD_WEIGHT = 0.4;
const LOOK_WEIGHT = 3;
/** A body can fold up in a moment, but one that grows by this much is somebody nearer. */
const MAX_GROWTH = 1.35;
const SIZE_LAG_MS = 3000;
const LOOK_LAG_MS = 1500;
/** In body lengths. Someone who keeps this near one spot is not walking past. */
const SPOT_RADIUS = 0.2;

function trunkOf(body: Body): Point {
  const [top, bottom] = [middle(body, "shoulder"), middle(body, "hip")];
  return { x: (top.x + bottom.x) / 2, y: (top.y + bottom.y) / 2 };
}

function lengthOf(body: Body): number {
  return sizeOf(areLegsInView(body) ? body : upperBodyOf(body));
}

/** Somebody, for as long as they are followed without a break. */
export class Track {
  found: Found;
  body: Body;
  look: Look;
  /** One body length, in picture heights. */
  size: number;
  readonly beganAtMs: number;
  seenAtMs: number;
  /** How long they have kept to one spot, and held both hands above their head there. */
  settledMs = 0;
  handsUpMs = 0;
  #spotX: number;

  constructor(found: Found, body: Body, timeMs: number) {
    this.found = found;
    this.body = body;
    this.look = found.look;
    this.size = lengthOf(body);
    this.beganAtMs = this.seenAtMs = timeMs;
    this.#spotX = this.at.x;
  }

  get at(): Point {
    return trunkOf(this.body);
  }

  get hasHandsUp(): boolean {
    return isSeen(this.body, "elbow") && lowest(this.body, "wrist") < this.body.nose.y;
  }

  /** How badly `body` fits as this person's next sighting: Infinity if it cannot be. */
  misfit({ look }: Found, body: Body, timeMs: number): number {
    const [from, to] = [this.at, trunkOf(body)];
    const travel = Math.hypot(to.x - from.x, UPWARD_WEIGHT * (to.y - from.y)) / this.size;
    const [clothes, growth] = [lookGap(this.look, look), lengthOf(body) / this.size];
    const reach = REACH + (REACH_PER_SECOND * (timeMs - this.seenAtMs)) / 1000;
    if (travel > reach || clothes > UNLIKE || growth > MAX_GROWTH) return Number.POSITIVE_INFINITY;
    return travel + LOOK_WEIGHT * clothes + Math.abs(Math.log(growth));
  }

  advance(found: Found, body: Body, timeMs: number): void {
    const elapsedMs = Math.min(timeMs - this.seenAtMs, BROKEN_AFTER_MS.missed);
    const hadHandsUp = this.hasHandsUp;
    Object.assign(this, { found, body, seenAtMs: timeMs });
    this.look = blendLooks(this.look, found.look, catchUp(elapsedMs, LOOK_LAG_MS));
    this.size = Math.max(lengthOf(body), this.size * (1 - catchUp(elapsedMs, SIZE_LAG_MS)));
    const hasMoved = Math.abs(this.at.x - this.#spotX) > SPOT_RADIUS * this.size;
    if (hasMoved) this.#spotX = this.at.x;
    this.settledMs = hasMoved ? 0 : this.settledMs + elapsedMs;
    // It drains rather than resets, so that one bad picture does not start a child's wait again.
    const heldMs = this.handsUpMs + (this.hasHandsUp ? Number(hadHandsUp) : -3) * elapsedMs;
    this.handsUpMs = hasMoved ? 0 : Math.max(0, heldMs);
  }
}

/** Carries tracks on to a new picture, best fits first. Whoever fits none begins another. */
export function followTracks(
  before: readonly Track[],
  { timeMs, aspect, found }: RoomPicture,
  previousMs: number,
): Track[] {
  const tracks = before.filter(
    ({ seenAtMs }) => timeMs - seenAtMs <= BROKEN_AFTER_MS[seenAtMs === previousMs ? "stalled" : "missed"],
  );
  const unmatched = new Map<Found, Body>();
  for (const person of found) {
    const body = toBody(person.skeleton, aspect);
    if (body) unmatched.set(person, body);
  }
  const pairs = tracks
    .flatMap((track) =>
      [...unmatched].map(([person, body]) => ({ track, person, body, misfit: track.misfit(person, body, timeMs) })),
    )
    .filter(({ misfit }) => Number.isFinite(misfit));
  for (const { track, person, body } of pairs.sort((one, other) => one.misfit - other.misfit)) {
    if (track.seenAtMs < timeMs && unmatched.delete(person)) track.advance(person, body, timeMs);
  }
  return [...tracks, ...[...unmatched].map(([person, body]) => new Track(person, body, timeMs))];
}
