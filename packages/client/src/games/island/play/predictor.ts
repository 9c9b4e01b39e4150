import { distanceM, type Point, snap } from "@romp/shared/games/island/grid";
import type { Land } from "@romp/shared/games/island/land";
import { BANKED_STEPS, MAX_QUEUED_MOVES } from "@romp/shared/games/island/move-queue";
import { type Intent, isStill, type Move, STEP_MS, stepFrom } from "@romp/shared/games/island/movement";
import { roundObstacles } from "./steering.ts";

/** A correction is shown as a glide that loses two thirds of its length in this time. */
const GLIDE_MS = 100;
/** A move unanswered for this long is sent again. If the first copy did arrive, the second is dropped as stale. */
const RESEND_MS = 1000;

/** Where the server had a player once it had dealt with their moves up to `ack`. */
interface Confirmed extends Point {
  ack: number;
}

/**
 * Walks a player's own avatar ahead of the server. Each step is taken and sent as it begins, then drawn over the
 * fifteenth of a second that it lasts, so the avatar moves on the first frame after the thumb does.
 */
export class Predictor {
  readonly #land: Land;
  readonly #send: (move: Move) => void;
  #intent: Intent = { x: 0, y: 0, gait: "idle" };
  #unconfirmed: Move[] = [];
  #seq: number;
  #ack: number;
  #position: Point;
  /** The last step, which led to `#position`. */
  #stride: Point = { x: 0, y: 0 };
  #stepEndsAtMs = Number.NEGATIVE_INFINITY;
  #sentAtMs = 0;
  #waiting = true;
  #glide = { x: 0, y: 0, sinceMs: 0 };

  constructor(land: Land, start: Confirmed, send: (move: Move) => void) {
    this.#land = land;
    this.#send = send;
    this.#position = { x: start.x, y: start.y };
    this.#seq = this.#ack = start.ack;
  }

  /** Where the server will have the player once every move sent has arrived. */
  get position(): Point {
    return this.#position;
  }

  steer(intent: Intent, nowMs: number): void {
    this.advance(nowMs);
    this.#intent = intent;
    this.advance(nowMs);
  }

  /** Takes the steps that are due. Call it on every frame. */
  advance(nowMs: number): void {
    // A slow frame is made up for, as far as the server allows. Time spent standing is not.
    const earliestMs = this.#waiting ? nowMs : nowMs - (BANKED_STEPS - 1) * STEP_MS;
    this.#waiting = false;
    while (this.#stepEndsAtMs <= nowMs && !this.#waiting) {
      if (this.#step(nowMs)) this.#stepEndsAtMs = Math.max(this.#stepEndsAtMs, earliestMs) + STEP_MS;
      else this.#waiting = true;
    }
    const newest = this.#unconfirmed.at(-1);
    if (newest && nowMs - this.#sentAtMs >= RESEND_MS) this.#post(newest, nowMs);
  }

  /** Replays the unconfirmed moves from where the server says. Returns how far out the prediction was, in metres. */
  reconcile({ x, y, ack }: Confirmed, nowMs: number): number {
    if (ack < this.#ack) return 0;
    this.#ack = ack;
    this.#unconfirmed = this.#unconfirmed.filter(({ seq }) => seq > ack);
    const predicted = this.#position;
    const start = { x: snap(x), y: snap(y) };
    this.#position = this.#unconfirmed.reduce<Point>((from, move) => stepFrom(this.#land, from, move), start);
    const left = this.#glideLeft(nowMs);
    this.#glide = {
      x: this.#glide.x * left + predicted.x - this.#position.x,
      y: this.#glide.y * left + predicted.y - this.#position.y,
      sinceMs: nowMs,
    };
    return distanceM(predicted, this.#position);
  }

  /** Where to draw the avatar. */
  shownAt(nowMs: number): Point {
    const toGo = Math.max(0, this.#stepEndsAtMs - nowMs) / STEP_MS;
    const left = this.#glideLeft(nowMs);
    return {
      x: this.#position.x - this.#stride.x * toGo + this.#glide.x * left,
      y: this.#position.y - this.#stride.y * toGo + this.#glide.y * left,
    };
  }

  #glideLeft(nowMs: number): number {
    return Math.exp(-Math.max(0, nowMs - this.#glide.sinceMs) / GLIDE_MS);
  }

  /** False when there is nowhere to go, or the server is so far behind that it would drop one more move. */
  #step(nowMs: number): boolean {
    if (isStill(this.#intent) || this.#unconfirmed.length >= MAX_QUEUED_MOVES) return false;
    const from = this.#position;
    const intent = roundObstacles(this.#land, from, this.#intent);
    const to = stepFrom(this.#land, from, intent);
    if (distanceM(from, to) === 0) return false;
    const move = { ...intent, seq: ++this.#seq };
    this.#position = to;
    this.#stride = { x: to.x - from.x, y: to.y - from.y };
    this.#unconfirmed.push(move);
    this.#post(move, nowMs);
    return true;
  }

  #post(move: Move, nowMs: number): void {
    this.#sentAtMs = nowMs;
    this.#send(move);
  }
}
