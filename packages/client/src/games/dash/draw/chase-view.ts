import type { Course } from "@romp/shared/games/dash/course";
import type Phaser from "phaser";
import type { Quality } from "../../../kit/index.ts";
import { scatter } from "../art/landscape.ts";
import { streak } from "../art/sparks.ts";
import { ease, type Racer } from "../racer.ts";
import { drawBackdrop } from "./backdrop.ts";
import type { Brush } from "./brush.ts";
import { drawFigure, drawShadow, figureFrame } from "./figures.ts";
import { clamp01, opacityOf } from "./ghosts.ts";
import { drawGround } from "./ground.ts";
import { FAR_M, type Lens } from "./lens.ts";
import { Particles } from "./particles.ts";
import { firstWithin, type Prop } from "./props.ts";

/** What every pane of a race looks at. */
export interface Stage {
  course: Course;
  props: readonly Prop[];
  /** Farthest along first. */
  racers: Racer[];
  textures: Phaser.Textures.TextureManager;
  /** The longest lens of any pane, which sets how finely heroes are baked. */
  lensPx: number;
  /** With reduced motion, the camera is steady and nothing moves that need not. */
  isCalm: boolean;
  quality: Quality;
}

const COIN_UP_M = 0.45;
const SPEED_LINES = 20;
const SHAKE_MS = 350;

/** One player's picture of the race. */
export class ChaseView {
  readonly particles = new Particles();
  readonly takenCoins = new Set<number>();
  readonly brokenObstacles = new Set<number>();
  readonly #stage: Stage;
  readonly #racer: Racer;
  /** Their best run, which no other pane shows. */
  readonly #best: Racer | undefined;
  #acrossM: number;
  #riseM = 0;
  #rush = 0;
  #shakenAtMs = -Infinity;

  constructor(stage: Stage, racer: Racer, best?: Racer) {
    this.#best = best;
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
    const { course, racers, isCalm, quality } = this.#stage;
    const own = this.#racer;
    const ambientMs = isCalm ? 0 : nowMs;
    const shakeM = isCalm ? 0 : 0.18 * clamp01(1 - (nowMs - this.#shakenAtMs) / SHAKE_MS) * Math.sin(nowMs / 18);
    lens.brush = brush;
    lens.follow(own.atM, this.#acrossM + shakeM, this.#riseM, this.#rush);
    brush.clip(lens.box);
    drawBackdrop(lens, ambientMs, quality.overdraw);
    drawGround(lens, course, ambientMs);
    for (const racer of racers) {
      brush.alpha = opacityOf(racer, own, racers);
      if (brush.alpha > 0) drawShadow(lens, racer, racer === own);
    }
    this.#drawStanding(lens, ambientMs);
    brush.haze = 0;
    this.particles.draw(lens, nowMs, quality.particles);
    if (this.#rush > 0.05) this.#drawSpeedLines(lens, nowMs);
  }

  /** Props and ghosts, merged by distance. Only what has been passed is drawn over the pane's own hero. */
  #drawStanding(lens: Lens, ambientMs: number): void {
    const { props, racers: field } = this.#stage;
    const own = this.#racer;
    const racers = this.#best ? [...field, this.#best].sort((one, other) => other.atM - one.atM) : field;
    let next = firstWithin(props, lens.atM + FAR_M);
    const drawPropsDownTo = (atM: number): void => {
      for (let prop = props[next]; prop && prop.atM > atM; prop = props[++next]) this.#drawProp(lens, prop, ambientMs);
    };
    for (const racer of racers) {
      if (racer === own) continue;
      drawPropsDownTo(Math.max(racer.atM, own.atM));
      this.#drawRacer(lens, racer);
    }
    drawPropsDownTo(own.atM);
    this.#drawRacer(lens, own);
    drawPropsDownTo(lens.atM + 3);
  }

  #drawProp(
    lens: Lens,
    { kind, art, atM, acrossM, size, facing, seenFromM, index, needs }: Prop,
    ambientMs: number,
  ): void {
    if (needs > this.#stage.quality.scenery) return;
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

  #drawRacer(lens: Lens, racer: Racer): void {
    const isBest = racer === this.#best;
    lens.brush.alpha = opacityOf(racer, this.#racer, isBest ? [] : this.#stage.racers);
    lens.brush.haze = 0;
    if (lens.brush.alpha === 0) return;
    const { textures, lensPx } = this.#stage;
    drawFigure(lens, racer, figureFrame(textures, racer, lensPx, isBest || racer === this.#racer));
  }

  #drawSpeedLines({ box, brush, atlas, horizonY, lensPx }: Lens, nowMs: number): void {
    for (let line = 0; line < SPEED_LINES * this.#stage.quality.particles; line++) {
      const travel = nowMs / 380 + scatter(line);
      const angle = 2 * Math.PI * scatter(line, Math.floor(travel));
      const [outX, outY] = [Math.cos(angle) * box.width, Math.sin(angle) * box.height];
      const out = 0.42 + 0.28 * (travel % 1);
      brush.alpha = this.#rush * Math.sin(Math.PI * (travel % 1));
      const [x, y] = [box.x + box.width / 2 + outX * out, horizonY + 0.12 * box.height + outY * out];
      brush.picture(atlas.frameOf(streak), x, y, lensPx * 0.016, lensPx * 0.34, Math.atan2(-outX, outY));
    }
  }
}
