import { PALETTE } from "../../ui/palette.ts";
import { oval } from "../pen.ts";
import { picture, type Stage } from "./stage.ts";

const CONFETTI = [PALETTE.sun, PALETTE.coral, PALETTE.mint, PALETTE.sky, PALETTE.cream];
const SPARK_MS = 750;
const POP_MS = 1000;
const GRAVITY = 900;
const MOST_SPARKS = 120;

const spark = picture(12, (pen, color: string) => pen.trim(oval(0, 0, 9, 6), color, 2.5));

/** What outlives a frame. Each is a function of its age on the game's clock, so a pause holds it in the air. */
export class Sparks {
  #sparks: { x: number; y: number; vx: number; vy: number; color: string; atMs: number }[] = [];
  #pops: (Parameters<Stage["pop"]>[1] & { text: string; atMs: number })[] = [];

  burst(
    { x, y, colors = CONFETTI, count = 14, speed = 380 }: Parameters<Stage["burst"]>[0],
    share: number,
    atMs: number,
  ): void {
    for (let made = 0; made < count * share && this.#sparks.length < MOST_SPARKS; made++) {
      const [angle, pace] = [2 * Math.PI * Math.random(), speed * (0.4 + 0.6 * Math.random())];
      const color = colors[made % colors.length] ?? PALETTE.cream;
      this.#sparks.push({ x, y, vx: pace * Math.cos(angle), vy: pace * Math.sin(angle) - speed / 2, color, atMs });
    }
  }

  pop(text: string, at: Parameters<Stage["pop"]>[1], atMs: number): void {
    this.#pops.push({ ...at, text, atMs });
  }

  draw(stage: Stage, nowMs: number): void {
    this.#sparks = this.#sparks.filter(({ atMs }) => nowMs - atMs < SPARK_MS);
    this.#pops = this.#pops.filter(({ atMs }) => nowMs - atMs < POP_MS);
    for (const { x, y, vx, vy, color, atMs } of this.#sparks) {
      const ageS = (nowMs - atMs) / 1000;
      const at = { x: x + vx * ageS, y: y + (vy + (GRAVITY * ageS) / 2) * ageS };
      stage.put(spark, { ...at, variant: color, angle: (vx * ageS) / 20, scale: 1 - ((nowMs - atMs) / SPARK_MS) ** 3 });
    }
    for (const { text, x, y, color, size = 36, atMs } of this.#pops) {
      const age = (nowMs - atMs) / POP_MS;
      stage.text(text, { x, y: y - (stage.isCalm ? 0 : 50 * Math.sqrt(age)), color, size, alpha: 1 - age ** 4 });
    }
  }
}
