import { COURSE_M, type Course, groundAt, LANES } from "@romp/shared/games/dash/course";
import { ghostDistanceM } from "@romp/shared/games/dash/ghost";
import type { DashRow, Move } from "@romp/shared/games/dash/view";
import type { HeroId, Lane } from "@romp/shared/kit/index";
import { Racer } from "./racer.ts";

/** It begins a jump or a duck this far before the obstacle, and steps aside this far before a wall. */
const TAKE_OFF_M = 2.4;
const SIDESTEP_M = 9;
const CLEAR_M = 1;
/** Nobody crosses a gorge's bridge this fast. */
const FLYING_MPS = 5;

/** A kept run holds only its pace, so its ghost takes whatever obstacles this course has. */
function ghostRow(splits: readonly number[], course: Course, timeMs: number, laneNow: Lane): DashRow {
  const distance = ghostDistanceM(splits, timeMs);
  const next = course.obstacles.find(({ atM }) => atM + CLEAR_M > distance);
  const aheadM = (next?.atM ?? Infinity) - distance;
  const isBlocked = next?.kind === "wall" && aheadM < SIDESTEP_M && next.lanes.includes(laneNow);
  const lane = (isBlocked ? LANES.find((open) => !next.lanes.includes(open)) : laneNow) ?? laneNow;
  const isFast = ghostDistanceM(splits, timeMs + 1000) - distance > FLYING_MPS;
  let move: Move = "run";
  if (distance >= COURSE_M) move = "cheer";
  else if (groundAt(course, distance) === "gorge" && isFast) move = "fly";
  else if (next?.kind !== "wall" && aheadM < TAKE_OFF_M) move = next?.kind === "bar" ? "duck" : "jump";
  return { playerId: "", distance, lane, move, fuel: 1, coins: 0, place: 3, boost: 0 };
}

/** A player's best run, which only their own pane shows. It wears their hero, whose pictures are baked already. */
export class BestRun {
  readonly racer: Racer;
  readonly #splits: readonly number[];
  readonly #course: Course;

  constructor(heroId: HeroId, splits: readonly number[], course: Course) {
    this.#splits = splits;
    this.#course = course;
    // Beside the player, who starts in the middle.
    this.racer = new Racer(heroId, ghostRow(splits, course, 0, 1));
  }

  /** `timeMs` is the game's clock. */
  update(timeMs: number, nowMs: number, dtMs: number): void {
    const row = ghostRow(this.#splits, this.#course, timeMs, this.racer.row.lane);
    this.racer.update(row, undefined, this.#course, nowMs, dtMs);
  }
}
