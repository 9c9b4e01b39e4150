import { type Move, RACE_MOVES } from "@romp/shared/input/moves";
import type { Hint } from "@romp/shared/protocol/lobby";
import { type Body, heightOf, toBody } from "./body.ts";
import { Calibration } from "./calibration.ts";
import { Crowd, LOST_AFTER_MS, type Person } from "./crowd.ts";
import { Debounce } from "./debounce.ts";
import { playHint, seatedHint, setUpHint } from "./hints.ts";
import { LaneDetector } from "./moves/lanes.ts";
import { isHeadOnPlank } from "./moves/plank.ts";
import { isLow } from "./moves/squat.ts";
import { NO_READING, type PoseReading } from "./reading.ts";
import { areLegsInView, Seat, upperBodyOf } from "./seat.ts";
import { Seating } from "./seating.ts";
import { Sighting } from "./sighting.ts";
import type { PoseFrame, Skeleton } from "./skeleton.ts";
import { Stance } from "./stance.ts";
import { WatchedTime } from "./watched-time.ts";

/** Hints are read from across the room, so they must not flicker. A change of status changes them at once. */
const HINT_HOLD_MS = 400;
/** A camera that renegotiates its resolution changes aspect by less than this; a phone that is turned, by more. */
const ASPECT_TOLERANCE = 0.05;

/** Turns landmarks into moves. It has no clock: the same frames always give the same readings. */
export class PoseClassifier {
  /** What the game reads. Every move is reported regardless, but one need not wait to be told from an unread one. */
  moves: readonly Move[] = RACE_MOVES;
  #crowd = new Crowd();
  #lanes = new LaneDetector();
  #stance: Stance | Seat | null = null;
  #sighting: Sighting | null = null;
  readonly #calibration = new Calibration();
  readonly #seating = new Seating();
  readonly #hint = new Debounce<Hint | null>(null);
  #last: PoseReading = NO_READING;
  #aspect: number | null = null;
  readonly #time = new WatchedTime();

  /** Call it for every picture, including those with nobody in them. One that is not newer than the last is skipped. */
  read({ timeMs: takenAtMs, aspect, people }: PoseFrame): PoseReading {
    const timeMs = this.#time.next(takenAtMs);
    if (timeMs === null) return this.#unchanged();
    if (Math.abs(aspect / (this.#aspect ?? aspect) - 1) > ASPECT_TOLERANCE) this.recalibrate();
    this.#aspect = aspect;
    const bodies = people.map((skeleton) => toBody(skeleton, aspect));
    const player = this.#crowd.findPlayer(
      bodies.map((body) => body && this.#asRead(body)),
      aspect,
      timeMs,
      this.#seating.seated ? seatedHint : setUpHint,
    );
    const whole = player && bodies[player.index];
    const mayBeSeated = !this.#stance && bodies.filter(Boolean).length === 1;
    if (whole && this.#seating.follow(player, whole, mayBeSeated, aspect) && !this.#seating.seated) {
      this.recalibrate();
      return this.#last;
    }
    const isDropout = !player && this.#sighting && timeMs - this.#sighting.timeMs <= LOST_AFTER_MS;
    if (isDropout) return { ...this.#unchanged(), playerIndex: null };
    const reading = player ? this.#readPlayer(player, aspect) : this.#readAbsence();
    const holdMs = reading.status === this.#last.status ? HINT_HOLD_MS : 0;
    this.#last = { ...reading, seated: this.#seating.seated, hint: this.#hint.next(reading.hint, timeMs, holdMs) };
    return this.#last;
  }

  /** Calibrates at once on a skeleton known to be standing, or sitting upright. */
  calibrateOn(standing: Skeleton, aspect: number): void {
    const body = toBody(standing, aspect);
    if (!body || heightOf(body) <= 0) throw new Error("Cannot calibrate: the frame shows nobody standing.");
    this.recalibrate();
    this.#aspect = aspect;
    this.#seating.assume(body);
    this.#adopt(this.#asRead(body), aspect);
  }

  /** Reads the player from the waist up even with their legs in view, or stops doing so. It recalibrates. */
  chooseSeated(seated: boolean): void {
    this.#seating.chosen = seated;
    this.recalibrate();
  }

  /** Forgets the player, and waits for someone to stand still. Where they stand becomes the middle lane. */
  recalibrate(): void {
    this.#crowd = new Crowd();
    this.#lanes = new LaneDetector();
    this.#stance = null;
    this.#sighting = null;
    this.#calibration.restart();
    this.#seating.restart();
    this.#last = NO_READING;
  }

  #asRead(body: Body): Body {
    return this.#seating.seated || (!this.#stance && !areLegsInView(body)) ? upperBodyOf(body) : body;
  }

  #adopt(standing: Body, aspect: number): void {
    this.#stance = this.#seating.seated ? new Seat(standing) : new Stance(standing, aspect);
    this.#crowd.lockOn(standing);
  }

  #unchanged(): PoseReading {
    return { ...this.#last, jump: false, duck: false, handsUp: false, choice: null };
  }

  #readAbsence(): PoseReading {
    if (!this.#stance) {
      this.#calibration.restart();
      return { ...NO_READING, hint: "no_person" };
    }
    return { ...NO_READING, status: "lost", calibrationProgress: 1, lane: this.#lanes.lane, hint: "no_person" };
  }

  #follow(player: Person): Sighting {
    if (this.#sighting?.person === player) this.#sighting.advance();
    else {
      if (this.#sighting) this.#stance?.expire();
      this.#calibration.restart();
      this.#sighting = new Sighting(player);
    }
    return this.#sighting;
  }

  #readPlayer(player: Person, aspect: number): PoseReading {
    const sighting = this.#follow(player);
    const { body, timeMs, elapsedMs, history } = sighting;
    const { seated } = this.#seating;
    // Measured while calibrating too, so that it is known by the first move.
    const jitterInPicture = sighting.jitter.next(player.body, seated ? "shoulder" : "hip", elapsedMs);
    const seen = { seated, playerIndex: player.index, plank: sighting.plank.next(body, timeMs) };
    if (!this.#stance) {
      const hint = (seated ? seatedHint : setUpHint)(body, aspect);
      // A foot that flicks out of view costs a frame. Only a hint that has lasted starts the wait again.
      if (hint && hint === this.#last.hint) this.#calibration.restart();
      const standing = hint ? null : this.#calibration.next(body, timeMs);
      if (standing) this.#adopt(standing, aspect);
      return { ...NO_READING, ...seen, calibrationProgress: this.#calibration.progress, hint: hint ?? "stand_still" };
    }
    const posture = this.#stance.measure(body, elapsedMs);
    const moment = { ...posture, body, jitter: jitterInPicture / posture.length, timeMs, elapsedMs, history };
    const low = seen.plank || isLow(moment);
    const hint = seated
      ? seatedHint(body, aspect, true)
      : playHint(body, aspect, { headOnPlank: !seen.plank && isHeadOnPlank(moment), low });
    return {
      ...seen,
      ...sighting.moves.next(moment, seen.plank, this.#lanes, this.moves),
      status: "tracking",
      calibrationProgress: 1,
      hint: seated && low ? null : hint,
    };
  }
}
