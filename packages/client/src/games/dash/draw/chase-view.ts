import type { Course } from "@romp/shared/games/dash/course";
import type Phaser from "phaser";
import type { HeroCellPx } from "../../../art/hero-atlas.ts";
import { scatter } from "../art/landscape.ts";
import { streak } from "../art/sparks.ts";
import { ease, type Racer } from "../racer.ts";
import { drawBackdrop } from "./backdrop.ts";
import type { Brush } from "./brush.ts";
import { drawFigure, drawShadow } from "./figures.ts";
import { drawGround } from "./ground.ts";
import { FAR_M, type Lens } from "./lens.ts";
import { Particles } from "./particles.ts";
import type { Prop } from "./props.ts";

/** What every pane of a race looks at. */
export interface Stage {
  course: Course;
  props: readonly Prop[];
  /** Farthest along first. */
  racers: Racer[];
  textures: Phaser.Textures.TextureManager;
  cellPx: HeroCellPx;
  /** With reduced motion, the camera is steady and nothing moves that need not. */
  isCalm: boolean;
}

const COIN_UP_M = 0.45;
const GHOST_ALPHA = 0.5;
const GHOSTS_SEEN_M = 70;
const SPEED_LINES = 14;
const SHAKE_MS = 350;

const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

/** One player's picture of the race. */
export class ChaseView {
  readonly particles = new Particles();
  readonly takenCoins = new Set<number>();
  readonly brokenObstacles = new Set<number>();
  readonly #stage: Stage;
  readonly #racer: Racer;
  #acrossM: number;
  #riseM = 0;
  #rush = 0;
  #shakenAtMs = -Infinity;

  constructor(stage: Stage, racer: Racer) {
    this.#stage = stage;
    this.#racer = racer;
    this.#acrossM = racer.acrossM * 0.4;
  }

  shake(nowMs: number): void {
    this.#shakenAtMs = nowMs;
  }

  update(dtMs: number): void {
    const { acrossM, upM, move, row, ground, hasFinished } = this.#racer;
    const { isCalm } = this.#stage;
    const isRushing = !isCalm && (row.boost > 0 || (move === "fly" && ground === "gorge"));
    this.#acrossM = ease(this.#acrossM, acrossM * (hasFinished ? 1 : 0.4), dtMs, 160);
    this.#riseM = ease(this.#riseM, isCalm ? 0 : upM * 0.4, dtMs, 200);
    this.#rush = ease(this.#rush, isRushing ? 1 : 0, dtMs, 320);
  }

  draw(lens: Lens, brush: Brush, nowMs: number): void {
    const { course, racers, isCalm } = this.#stage;
    const own = this.#racer;
    const ambientMs = isCalm ? 0 : nowMs;
    const shakeM = isCalm ? 0 : 0.18 * clamp01(1 - (nowMs - this.#shakenAtMs) / SHAKE_MS) * Math.sin(nowMs / 18);
    lens.brush = brush;
    lens.follow(own.atM, this.#acrossM + shakeM, this.#riseM, this.#rush);
    brush.clip(lens.box);
    drawBackdrop(lens, ambientMs);
    drawGround(lens, course, ambientMs);
    for (const racer of racers) {
      brush.alpha = this.#alphaOf(racer);
      if (brush.alpha > 0) drawShadow(lens, racer, racer === own);
    }
    this.#drawStanding(lens, ambientMs);
    brush.haze = 0;
    this.particles.draw(lens, nowMs);
    if (this.#rush > 0.05) this.#drawSpeedLines(lens, nowMs);
  }

  /** Props and heroes, merged by distance. The pane's own hero is drawn over any ghost near them. */
  #drawStanding(lens: Lens, ambientMs: number): void {
    const { props, racers } = this.#stage;
    const own = this.#racer;
    let next = 0;
    let isOwnDrawn = false;
    for (const prop of props) {
      if (prop.atM > lens.atM + FAR_M) continue;
      if (prop.atM < lens.atM + 3) break;
      for (let racer = racers[next]; racer && racer.atM > prop.atM; racer = racers[++next]) {
        if (racer !== own) this.#drawRacer(lens, racer);
      }
      if (!isOwnDrawn && prop.atM < own.atM && (prop.kind !== "scenery" || prop.atM < own.atM - 3)) {
        this.#drawRacer(lens, own);
        isOwnDrawn = true;
      }
      this.#drawProp(lens, prop, ambientMs);
    }
    if (!isOwnDrawn) this.#drawRacer(lens, own);
  }

  #drawProp(lens: Lens, { kind, art, atM, acrossM, size, facing, seenFromM, index }: Prop, ambientMs: number): void {
    const { brush } = lens;
    const arriving = clamp01((seenFromM - (atM - lens.atM)) / 12);
    // What has been passed would come between the camera and the hero.
    const leaving = kind === "scenery" ? 1 : clamp01(1 + (atM - this.#racer.atM + 0.3) / (kind === "gate" ? 3 : 1.6));
    const isGone =
      kind === "coin" ? this.takenCoins.has(index) : kind === "obstacle" && this.brokenObstacles.has(index);
    brush.alpha = arriving * leaving;
    if (isGone || brush.alpha === 0) return;
    lens.focus(atM);
    brush.haze = lens.haze * (kind === "scenery" ? 0.85 : 0.45);
    if (kind !== "coin") return lens.stand(art, acrossM, 0, size, facing);
    const turn = ambientMs && ambientMs / 260 + index * 0.7;
    lens.stand(art, acrossM, COIN_UP_M + 0.08 * Math.sin(turn), 1, 0.3 + 0.7 * Math.abs(Math.cos(turn)));
  }

  #alphaOf(racer: Racer): number {
    if (racer === this.#racer) return 1;
    const aheadM = racer.atM - this.#racer.atM;
    // A ghost thins out where it would hide the hero, or what the hero is about to meet.
    const apart = clamp01(0.35 + Math.hypot(aheadM / 8, (racer.acrossM - this.#racer.acrossM) / 2.5));
    return GHOST_ALPHA * apart * clamp01((aheadM + 2.5) / 2) * clamp01((GHOSTS_SEEN_M - aheadM) / 10);
  }

  #drawRacer(lens: Lens, racer: Racer): void {
    lens.brush.alpha = this.#alphaOf(racer);
    lens.brush.haze = 0;
    if (lens.brush.alpha > 0) drawFigure(lens, this.#stage.textures, racer, this.#stage.cellPx);
  }

  #drawSpeedLines({ box, brush, atlas, horizonY, lensPx }: Lens, nowMs: number): void {
    for (let line = 0; line < SPEED_LINES; line++) {
      const travel = nowMs / 380 + scatter(line);
      const angle = 2 * Math.PI * scatter(line, Math.floor(travel));
      const [outX, outY] = [Math.cos(angle) * box.width, Math.sin(angle) * box.height];
      const out = 0.4 + 0.35 * (travel % 1);
      brush.alpha = 0.75 * this.#rush * Math.sin(Math.PI * (travel % 1));
      const [x, y] = [box.x + box.width / 2 + outX * out, horizonY + 0.12 * box.height + outY * out];
      brush.picture(atlas.frameOf(streak), x, y, lensPx * 0.012, lensPx * 0.26, Math.atan2(-outX, outY));
    }
  }
}
