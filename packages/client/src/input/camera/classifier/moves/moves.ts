import type { Move } from "@romp/shared/input/moves";
import { Debounce } from "../debounce.ts";
import type { PoseReading } from "../reading.ts";
import { AimDetector } from "./aim.ts";
import { ArmsDetector } from "./arms.ts";
import { ChoiceDetector } from "./choice.ts";
import { HandsUpDetector } from "./hands-up.ts";
import { JumpDetector } from "./jump.ts";
import type { LaneDetector } from "./lanes.ts";
import type { Moment } from "./moment.ts";
import { MotionMeter } from "./motion.ts";
import { handsOnFloor } from "./plank.ts";
import { reachesOf } from "./reach.ts";
import { RunningDetector } from "./running.ts";
import { SeatedJumpDetector } from "./seated-jump.ts";
import { isLow, SquatDetector } from "./squat.ts";

/** How long the player must be back on their feet before the spring that got them there is over. */
const RECOVERY_MS = 400;
/** In body lengths of shoulder drop. Someone who runs as soon as they are up is never upright for long. */
const STOOP = 0.1;

type MoveReading = Omit<PoseReading, "status" | "seated" | "calibrationProgress" | "playerIndex" | "hint" | "plank">;
type RaceReading = Pick<PoseReading, "intensity" | "lane" | "jump" | "duck" | "heldSquat">;

/** Runs every move's detector over one unbroken sighting of the player, and settles which rules out which. */
export class Moves {
  readonly #running = new RunningDetector();
  readonly #jump = new JumpDetector();
  readonly #seatedJump = new SeatedJumpDetector();
  readonly #squat = new SquatDetector();
  readonly #handsUp = new HandsUpDetector();
  readonly #arms = new ArmsDetector();
  readonly #aim = new AimDetector();
  readonly #choice = new ChoiceDetector();
  readonly #motion = new MotionMeter();
  /** From reaching the floor until standing steadily again. */
  readonly #grounded = new Debounce(false);
  #planked = false;

  /** The lanes are passed in because they outlast a sighting. */
  next(moment: Moment, plank: boolean, lanes: LaneDetector, read: readonly Move[]): MoveReading {
    const race = moment.seated ? this.#seated(moment, lanes, read) : this.#standing(moment, plank, lanes, read);
    const reaches = reachesOf(moment);
    const arms = this.#arms.next(reaches, moment.timeMs);
    return {
      ...race,
      arms,
      aim: this.#aim.next(moment, reaches, race.intensity > 0),
      motion: this.#motion.next(moment),
      ...this.#choice.next(arms, reaches, moment.timeMs),
      ...this.#handsUp.next(moment, read),
    };
  }

  #standing(moment: Moment, plank: boolean, lanes: LaneDetector, read: readonly Move[]): RaceReading {
    const onFloor = plank || handsOnFloor(moment);
    const stooped = !moment.upright && -moment.shoulderRise > STOOP;
    const stillDown = onFloor || (this.#grounded.value && stooped);
    const grounded = this.#grounded.next(stillDown, moment.timeMs, onFloor ? 0 : RECOVERY_MS);
    this.#planked = grounded && (plank || this.#planked);
    if (this.#planked) this.#squat.cancel();
    return {
      intensity: grounded || isLow(moment) ? this.#running.stop() : this.#running.next(moment),
      lane: lanes.next(moment, grounded),
      jump: !grounded && this.#jump.next(moment),
      ...(this.#planked ? { duck: false, heldSquat: false } : this.#squat.next(moment, this.#jump.firedAtMs, read)),
    };
  }

  #seated(moment: Moment, lanes: LaneDetector, read: readonly Move[]): RaceReading {
    const intensity = isLow(moment) ? this.#running.stop() : this.#running.next(moment);
    return {
      intensity,
      lane: lanes.next(moment, false),
      jump: this.#seatedJump.next(moment, intensity > 0, read),
      // Nobody lands in a chair.
      ...this.#squat.next(moment, Number.NEGATIVE_INFINITY, read),
    };
  }
}
