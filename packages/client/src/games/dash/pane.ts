import type { DashEvent } from "@romp/shared/games/dash/view";
import type { Slot } from "@romp/shared/kit/index";
import type { Effect, Sound } from "../../kit/index.ts";
import type { BestRun } from "./best-run.ts";
import { type Cue, CuePicker } from "./cues.ts";
import type { Atlas } from "./draw/atlas.ts";
import type { Box, Brush } from "./draw/brush.ts";
import { ChaseView, type Stage } from "./draw/chase-view.ts";
import { Lens } from "./draw/lens.ts";
import type { SprayName } from "./draw/particles.ts";
import { PaneHud } from "./hud/pane-hud.ts";
import type { Racer } from "./racer.ts";

const PUFF_EVERY_MS = { run: 130, duck: 45, fly: 50, cheer: 70 } as const;
const COIN_STREAK_MS = 900;
/** More than this in one frame is a hidden tab catching up. */
const LONGEST_STEP_M = 3;
const CONFETTI_MS = 5000;
const CHIMED_CUES: readonly Cue[] = ["jump", "duck", "dodge", "get_down"];
const MOVE_SOUNDS = { jump: "jump", duck: "duck", fly: "jetpack", stumble: "stumble" } as const;

/** One player's share of the screen: what they see, read and hear. */
export class Pane {
  readonly hud: PaneHud;
  readonly #stage: Stage;
  readonly #racer: Racer;
  readonly #sound: Sound;
  readonly #view: ChaseView;
  readonly #cues: CuePicker;
  readonly #best: BestRun | undefined;
  #lens: Lens | null = null;
  #pan = 0;
  #before: Pick<Racer, "atM" | "lane" | "move"> & { cue: Cue | null };
  #puffAtMs = 0;
  #finishedAtMs = -Infinity;
  #coinStreak = { count: 0, atMs: 0 };

  constructor(stage: Stage, racer: Racer, slot: Slot, sound: Sound, best?: BestRun) {
    this.#stage = stage;
    this.#racer = racer;
    this.#sound = sound;
    this.#view = new ChaseView(stage, racer, best?.racer);
    this.#best = best;
    this.#cues = new CuePicker(stage.course, slot.assists);
    this.hud = new PaneHud(racer.heroId, slot);
    this.#before = { atM: racer.atM, lane: racer.lane, move: racer.move, cue: null };
  }

  place(box: Box, screen: { width: number; height: number }, atlas: Atlas): void {
    this.#lens = new Lens(box, atlas);
    this.#pan = 1.2 * ((box.x + box.width / 2) / screen.width - 0.5);
    this.hud.place(box, screen);
  }

  hear(event: DashEvent, nowMs: number): void {
    if (event.type === "clean" || event.type === "stumble") this.#cues.record(event.kind, event.type === "clean");
    if (event.type === "stumble") this.#view.shake(nowMs);
    else if (event.type === "clean") {
      this.#spray("clean", nowMs, 1.2);
      this.#play("clear");
    } else if (event.type === "coin") {
      const streak = this.#coinStreak;
      this.#coinStreak = { count: nowMs - streak.atMs < COIN_STREAK_MS ? streak.count + 1 : 0, atMs: nowMs };
      this.#view.takenCoins.add(event.coin);
      this.#spray("coin", nowMs, 1.4);
      this.#play("coin", 2 * Math.min(4, this.#coinStreak.count));
    } else if (event.type === "finish") {
      this.#finishedAtMs = nowMs;
      this.hud.showTime(event.timeMs);
      this.#play("finish");
    }
  }

  update(nowMs: number, dtMs: number, raceMs: number): void {
    const racer = this.#racer;
    const before = this.#before;
    const { atM, lane, move } = racer;
    const cue = this.#cues.cueFor(racer, dtMs);
    if (cue !== before.cue && cue !== null && CHIMED_CUES.includes(cue)) this.#play("cue");
    if (lane !== before.lane) this.#play("whoosh");
    if (move !== before.move && move in MOVE_SOUNDS) this.#play(MOVE_SOUNDS[move as keyof typeof MOVE_SOUNDS]);
    if (move !== before.move && before.move === "jump") this.#spray("landing", nowMs, 0);
    this.#breakWhatWasHit(before.atM, nowMs);
    this.#trail(nowMs);
    this.#before = { atM, lane, move, cue };
    this.#view.update(dtMs);
    this.hud.update(racer, cue);
    if (!this.#best) return;
    this.#best.update(raceMs, nowMs, dtMs);
    this.hud.showLead(racer.row.distance - this.#best.racer.row.distance, nowMs);
  }

  draw(brush: Brush, nowMs: number): void {
    if (this.#lens) this.#view.draw(this.#lens, brush, nowMs);
  }

  /** The rules wait for a late move before they call a stumble. The splinters do not, or the hit would look missed. */
  #breakWhatWasHit(fromM: number, nowMs: number): void {
    const { atM, lane, move } = this.#racer;
    if (atM - fromM > LONGEST_STEP_M) return;
    const { obstacles } = this.#stage.course;
    const index = obstacles.findIndex((obstacle) => obstacle.atM > fromM && obstacle.atM <= atM);
    const obstacle = obstacles[index];
    if (!obstacle?.lanes.some((blocked) => blocked === lane)) return;
    if (obstacle.kind !== "wall" && (move === "fly" || move === (obstacle.kind === "bar" ? "duck" : "jump"))) return;
    this.#view.brokenObstacles.add(index);
    this.#spray(obstacle.kind, nowMs, obstacle.kind === "hurdle" ? 0.4 : 1.4);
    this.#play("remove");
  }

  #trail(nowMs: number): void {
    const { move, speedMps } = this.#racer;
    if (!(move in PUFF_EVERY_MS) || nowMs < this.#puffAtMs) return;
    this.#puffAtMs = nowMs + PUFF_EVERY_MS[move as keyof typeof PUFF_EVERY_MS];
    if (move === "fly") this.#spray("exhaust", nowMs, 0.2);
    else if (move === "cheer" && nowMs - this.#finishedAtMs < CONFETTI_MS) this.#spray("confetti", nowMs, 1.5);
    else if (speedMps > 2) this.#spray("dust", nowMs, -0.1);
  }

  #spray(name: SprayName, nowMs: number, aboveFeetM: number): void {
    const { atM, acrossM, upM, speedMps } = this.#racer;
    if (!this.#stage.isCalm) this.#view.particles.spray(name, nowMs, atM, acrossM, upM + aboveFeetM, speedMps);
  }

  #play(effect: Effect, semitones = 0): void {
    this.#sound.play(effect, { pan: this.#pan, semitones });
  }
}
