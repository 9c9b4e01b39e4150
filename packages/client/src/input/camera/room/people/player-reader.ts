import type { Move } from "@romp/shared/input/moves";
import { type Body, blendBodies, heightOf } from "../../classifier/body.ts";
import { isErect } from "../../classifier/calibration.ts";
import { PoseClassifier } from "../../classifier/pose-classifier.ts";
import type { PoseReading } from "../../classifier/reading.ts";
import { JOINTS } from "../../classifier/skeleton.ts";
import type { Player } from "./people.ts";
import type { Track } from "./tracks.ts";

/** How long someone is watched on one spot, hands down, to learn how they stand there. */
const MEASURE_MS = 500;
/** In body lengths: further than any lane, so whoever stays there has moved house. */
const MOVED_BEYOND = 0.75;
const MOVED_FOR_MS = 800;
/** A small figure's legs wobble in flight and on landing, which with a jump's bounce can pass for a faint jog. */
const LANDING = { ms: 1000, intensity: 0.5 };

/** Reads one player's moves, from their own spot. */
export class PlayerReader {
  readonly #player: Player;
  readonly #classifier = new PoseClassifier();
  #homeX: number | null = null;
  #measured: { mean: Body; pictures: number; sinceMs: number } | null = null;
  #track: Track | null = null;
  /** The hands that took the seat, or answered for it, do not also mean Ready. */
  #handsCameDown = false;
  #standingJumpAtMs = Number.NEGATIVE_INFINITY;

  constructor(player: Player) {
    this.#player = player;
    this.#classifier.chooseSeated(player.seated);
  }

  /** Makes the next spot where they settle the middle lane. */
  rehome(): void {
    this.#homeX = null;
    this.#measured = null;
  }

  /** For another body in the same seat. */
  startOver(): void {
    this.#classifier.chooseSeated(this.#player.seated);
    this.rehome();
  }

  /** Call it for every picture, once `People` has seen it. */
  read(timeMs: number, aspect: number, moves: readonly Move[]): PoseReading {
    const track = this.#player.track?.seenAtMs === timeMs ? this.#player.track : null;
    if (track) this.#follow(track, aspect);
    this.#classifier.moves = moves;
    const people = track ? [track.found.skeleton] : [];
    const reading = this.#withoutWobble(this.#classifier.read({ timeMs, aspect, people }), timeMs);
    if (track && !track.hasHandsUp && reading.handsUpProgress === 0) this.#handsCameDown = true;
    return this.#handsCameDown ? reading : { ...reading, handsUp: false, handsUpProgress: 0, choice: null };
  }

  #withoutWobble(reading: PoseReading, timeMs: number): PoseReading {
    if (reading.jump && reading.intensity === 0) this.#standingJumpAtMs = timeMs;
    const isLanding = timeMs - this.#standingJumpAtMs < LANDING.ms;
    return isLanding && reading.intensity < LANDING.intensity ? { ...reading, intensity: 0 } : reading;
  }

  #follow(track: Track, aspect: number): void {
    if (track !== this.#track) this.#handsCameDown = false;
    this.#track = track;
    const isAway = this.#homeX !== null && Math.abs(track.at.x - this.#homeX) > MOVED_BEYOND * track.size;
    if (isAway && track.settledMs >= MOVED_FOR_MS) this.rehome();
    if (this.#homeX === null) this.#measure(track, aspect);
  }

  #measure({ body, at, seenAtMs, settledMs, hasHandsUp }: Track, aspect: number): void {
    if (hasHandsUp || settledMs === 0) this.#measured = null;
    if (hasHandsUp || !(this.#player.seated || isErect(body))) return;
    this.#measured ??= { mean: body, pictures: 0, sinceMs: seenAtMs };
    const mean = blendBodies(this.#measured.mean, body, 1 / ++this.#measured.pictures);
    this.#measured.mean = mean;
    if (seenAtMs - this.#measured.sinceMs < MEASURE_MS || heightOf(mean) <= 0) return;
    this.#classifier.calibrateOn(
      JOINTS.map((joint) => [mean[joint].x / aspect, mean[joint].y, mean[joint].visibility]),
      aspect,
    );
    this.#homeX = at.x;
  }
}
