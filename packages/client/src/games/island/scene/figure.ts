import type { Point } from "@romp/shared/games/island/grid";
import { HEROES, type HeroId } from "@romp/shared/kit/index";
import type Phaser from "phaser";
import {
  HERO_ORIGIN,
  type HeroMove,
  type HeroView,
  heroCellPx,
  heroFrame,
  MOVE_DURATION_MS,
} from "../../../kit/index.ts";
import { FOOT_SHADOW } from "../art/tokens.ts";
import type { Picture } from "./picture.ts";

/** The height of the box that a hero is drawn in. */
export const HERO_BOX_M = 1.9;
/** One run cycle, which is two steps, covers this at a run. Walking takes shorter steps. */
const STRIDE_M = 2;
const CHEER_MS = 2 * MOVE_DURATION_MS.cheer;
const ARRIVAL_MS = 450;
/** Smooths the speed, so that one late frame does not flick a runner to standing. */
const SPEED_EASE_MS = 70;

/** A player as drawn. Only positions are sent, so heading and gait are worked out from how they change. */
export class Figure implements Point {
  readonly heroId: HeroId;
  x: number;
  y: number;
  isAway = false;
  #velocity: Point = { x: 0, y: 0 };
  #view: HeroView = "front";
  #cycles = Math.random();
  #cheerAtMs = Number.NEGATIVE_INFINITY;
  readonly #arrivedAtMs: number;

  constructor(heroId: HeroId, { x, y }: Point, nowMs: number) {
    this.heroId = heroId;
    this.x = x;
    this.y = y;
    this.#arrivedAtMs = nowMs;
  }

  get color(): string {
    return HEROES[this.heroId].color;
  }

  get #speedMps(): number {
    return Math.hypot(this.#velocity.x, this.#velocity.y);
  }

  cheer(nowMs: number): void {
    this.#cheerAtMs = nowMs;
    this.#view = "front";
  }

  /** Returns true when a running foot has just come down. */
  moveTo({ x, y }: Point, dtMs: number): boolean {
    const share = 1 - Math.exp(-dtMs / SPEED_EASE_MS);
    const ease = (mps: number, metres: number): number => mps + ((1000 * metres) / Math.max(1, dtMs) - mps) * share;
    this.#velocity = { x: ease(this.#velocity.x, x - this.x), y: ease(this.#velocity.y, y - this.y) };
    this.x = x;
    this.y = y;
    const speedMps = Math.min(4, this.#speedMps);
    if (speedMps > 0.5) this.#view = this.#velocity.y < -0.45 * speedMps ? "back" : "front";
    const steps = Math.floor(2 * this.#cycles);
    this.#cycles += (((speedMps + 4) / 2 / STRIDE_M) * dtMs) / 1000;
    return speedMps > 3 && Math.floor(2 * this.#cycles) > steps;
  }

  draw({ standing, view, nowMs, heroScale }: Picture, textures: Phaser.Textures.TextureManager): void {
    const [move, phase] = this.#pose(nowMs);
    const cellPx = heroCellPx(HERO_BOX_M * heroScale * view.pxPerM);
    const { key, frame } = heroFrame(textures, this.heroId, this.#view, move, phase, cellPx);
    const cell = {
      frame: textures.getFrame(key, frame),
      originX: HERO_ORIGIN.x,
      originY: HERO_ORIGIN.y,
      pxPerM: cellPx / HERO_BOX_M,
    };
    const falling = this.#fallLeft(nowMs);
    standing
      .putCell(cell, this.x, this.y, heroScale, 3 * falling * (2 - falling))
      .setRotation(0.04 * Math.max(-4, Math.min(4, this.#velocity.x)))
      .setAlpha(this.isAway ? 0.5 : 1 - falling ** 2);
  }

  drawShadow({ flat, nowMs, heroScale }: Picture): void {
    flat.put(FOOT_SHADOW, this.x, this.y, heroScale * (1 - this.#fallLeft(nowMs)));
  }

  /** A newcomer drops in from the sky. */
  #fallLeft(nowMs: number): number {
    return Math.max(0, 1 - (nowMs - this.#arrivedAtMs) / ARRIVAL_MS);
  }

  #pose(nowMs: number): [HeroMove, number] {
    if (this.#speedMps > 0.5) return ["run", this.#cycles];
    const cheeredMs = nowMs - this.#cheerAtMs;
    return cheeredMs < CHEER_MS ? ["cheer", cheeredMs / MOVE_DURATION_MS.cheer] : ["idle", this.#cycles * 0.7];
  }
}
