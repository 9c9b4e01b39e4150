import type { Course } from "@romp/shared/games/dash/course";
import type { Assist } from "@romp/shared/kit/index";
import type { Racer } from "./racer.ts";

export type Cue = `${"jump" | "duck"}${"" | "_soon"}` | "dodge" | "get_down" | "fly" | "cross" | "get_up" | "run";

const CUE_FOR = { hurdle: "jump", bar: "duck", wall: "dodge" } as const;
const CUE_AHEAD_M = 15;
/** People move as soon as they are told to, so the word itself waits until a quick or a slow answer would both clear. */
const NOW_AHEAD_S = 0.6;
const NOW_AT_LEAST_M = 1;
/** Before the walkway, which itself takes four seconds. */
const GORGE_WARNING_M = 35;
const STANDING_MS = 1200;

/** Decides what one player should be told to do, if anything. */
export class CuePicker {
  readonly #course: Course;
  readonly #assists: readonly Assist[];
  /** The kinds of obstacle to cue: all at first, and then any that the player last got wrong. */
  readonly #unlearned = new Set<string>(Object.keys(CUE_FOR));
  #standingMs = STANDING_MS;

  constructor(course: Course, assists: readonly Assist[]) {
    this.#course = course;
    this.#assists = assists;
  }

  record(kind: keyof typeof CUE_FOR, wasClean: boolean): void {
    if (wasClean) this.#unlearned.delete(kind);
    else this.#unlearned.add(kind);
  }

  cueFor(
    racer: Pick<Racer, "atM" | "ground" | "move" | "lane" | "speedMps" | "row" | "hasFinished">,
    dtMs: number,
  ): Cue | null {
    const { atM, ground, move } = racer;
    this.#standingMs = move === "idle" && ground !== "launch" && ground !== "landing" ? this.#standingMs + dtMs : 0;
    if (racer.hasFinished) return null;
    if (ground === "landing") return move === "run" || this.#assists.includes("no_plank") ? null : "get_up";
    const gorge = this.#course.gorges.find(({ toM }) => atM < toM);
    const mustPlank = gorge && gorge.fromM - atM < GORGE_WARNING_M && !this.#assists.includes("no_plank");
    const isStanding = this.#standingMs >= STANDING_MS;
    if (mustPlank && racer.row.fuel > 0 && ground === "gorge" && move !== "fly") return isStanding ? "cross" : "fly";
    if (isStanding && !this.#assists.includes("auto_run")) return "run";
    if (mustPlank && ground !== "gorge") return move === "fly" && ground === "launch" ? null : "get_down";

    const next = this.#course.obstacles.find((obstacle) => obstacle.atM > atM);
    if (!next || next.atM - atM > CUE_AHEAD_M || !this.#unlearned.has(next.kind)) return null;
    if (next.kind !== "wall" && this.#assists.includes("no_jump")) return null;
    if (next.kind === "wall") return next.lanes.some((lane) => lane === racer.lane) ? "dodge" : null;
    const isNow = next.atM - atM <= Math.max(NOW_AT_LEAST_M, racer.speedMps * NOW_AHEAD_S);
    return isNow ? CUE_FOR[next.kind] : `${CUE_FOR[next.kind]}_soon`;
  }
}
