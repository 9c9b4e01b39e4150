import { lookOf } from "@romp/shared/looks";
import { between, seeded } from "@romp/shared/random";
import type Phaser from "phaser";
import { MOVE_DURATION_MS } from "../../kit/heroes/hero-atlas.ts";
import { oval, type Pen, slab } from "../../kit/pen.ts";
import { festiveColor } from "../../kit/stage/paint-fair.ts";
import { glow } from "../../kit/stage/paint-sky.ts";
import { paintTrophy, TROPHY_BOX } from "../../kit/stage/paint-trophy.ts";
import { qualityOf } from "../../kit/stage/quality.ts";
import { StageScene } from "../../kit/stage/stage-scene.ts";
import { PALETTE } from "../../ui/palette.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { type Placed, PODIUM, type PodiumStep, podiumSteps } from "./podium-layout.ts";

type Image = Phaser.GameObjects.Image;

const MEDALS = [PALETTE.sun, "#d9e2f5", "#f0a070"];
const CONFETTI_PIECES = 110;

function paintStep(pen: Pen, half: number, height: number, medal: string): void {
  pen.flat(oval(0, 0, half + 18, 11), "#241a4a55");
  pen.solid(slab(0, -height / 2, half - 5, height / 2, 8), PALETTE.dusk, () => {
    for (let x = -half + 17; x < half; x += 36) pen.flat(slab(x, -height / 2, 9, height, 0), "#5f4bb3");
  });
  pen.solid(slab(0, 3 - height, half, 12, 9), medal, undefined, 5);
}

function paintSunburst(pen: Pen, ctx: CanvasRenderingContext2D): void {
  for (let ray = 0; ray < 12; ray++) pen.at(0, 0, (Math.PI * ray) / 6, () => pen.flat("M0 0L-40 -300H40Z", "#fff0b0"));
  ctx.globalCompositeOperation = "destination-in";
  glow(ctx, 0, 0, 280, "#000000e0");
}

/** The first three places on a podium, in falling confetti. */
export class PodiumScene extends StageScene {
  readonly #steps: PodiumStep[];
  readonly #hasTrophy: boolean;
  #sunburst: Image | undefined;
  #heroes: Image[] = [];
  #confetti: { image: Image; x: number; y: number; fallPerS: number; spin: number }[] = [];

  constructor(standings: readonly Placed[], hasTrophy: boolean) {
    super();
    this.#hasTrophy = hasTrophy;
    this.#steps = podiumSteps(standings);
  }

  override create(): void {
    super.create();
    const winner = this.#steps.find(({ standing }) => standing.place === 1);
    this.#sunburst =
      winner &&
      this.paint("sunburst", { left: -280, top: -280, width: 560, height: 560 }, paintSunburst).setPosition(
        winner.x,
        winner.topY - 120,
      );
    for (const { standing, x, topY, width } of this.#steps) {
      const half = width / 2;
      const height = PODIUM.baseY - topY;
      const box = { left: -half - 20, top: -height - 14, width: 2 * half + 40, height: height + 28 };
      const medal = MEDALS[standing.place - 1] ?? PALETTE.cream;
      this.paint(`step ${standing.place}`, box, (pen) => paintStep(pen, half, height, medal)).setPosition(
        x,
        PODIUM.baseY,
      );
    }
    this.#heroes = this.#steps.map(({ x, topY }) => this.addBlank().setPosition(x, topY - 6));
    for (const { standing, x, topY, width } of this.#hasTrophy ? this.#steps : []) {
      if (standing.place !== 1) continue;
      const trophy = this.paint("trophy", TROPHY_BOX, paintTrophy).setPosition(x + 0.36 * width, topY - 4);
      trophy.setScale((0.8 * trophy.scale * width) / PODIUM.stepWidth);
    }

    const random = seeded(11);
    this.#confetti = Array.from({ length: CONFETTI_PIECES }, (_, piece) => ({
      image: this.paint(`confetti ${piece % 8}`, { left: -7, top: -5, width: 14, height: 10 }, (pen) =>
        pen.flat(slab(0, 0, 6, 4, 1), festiveColor(piece)),
      ),
      x: this.view.left + between(random, 0, this.view.width),
      y: between(random, 0, this.view.height),
      fallPerS: between(random, 70, 150),
      spin: between(random, 2, 6),
    }));
  }

  override update(): void {
    super.update();
    const clockS = prefersReducedMotion() ? 0.3 : performance.now() / 1000;
    const { overdraw, particles } = qualityOf(this);
    this.#sunburst?.setRotation(clockS / 8).setVisible(overdraw);
    this.#steps.forEach(({ standing, width }, index) => {
      const [look, { place }] = [lookOf(standing), standing];
      const hero = this.#heroes[index];
      const phase = (1000 * clockS) / MOVE_DURATION_MS.cheer + index / 3;
      if (hero && look) this.pose(hero, look, "cheer", phase, Math.min(place === 1 ? 256 : 200, 1.9 * width));
    });
    const scale = 1 / this.cameras.main.zoom;
    for (const [piece, { image, x, y, fallPerS, spin }] of this.#confetti.entries()) {
      image.setVisible(piece < particles * CONFETTI_PIECES);
      const turn = clockS * spin + x;
      image.setPosition(x + 14 * Math.sin(turn / 2), this.view.top + ((y + fallPerS * clockS) % this.view.height));
      image.setRotation(turn / 3).setScale(scale, scale * Math.cos(turn));
    }
  }
}
