import type { HeroId } from "@romp/shared/heroes";
import { AT_REST } from "@romp/shared/input/input-state";
import type Phaser from "phaser";
import { Puppet } from "../../kit/heroes/puppet.ts";
import type { Lesson } from "../../kit/lessons.ts";
import { type Pen, slab } from "../../kit/pen.ts";
import type { StageScene } from "../../kit/stage/stage-scene.ts";
import { PALETTE } from "../../ui/palette.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";

type Image = Phaser.GameObjects.Image;

export const LESSON_CARD = { middleX: 944, top: 216, width: 116, height: 124, gap: 6 } as const;

const TEACHERS: Record<Lesson, HeroId> = { run: "zip", step: "tuck", jump: "hopper", duck: "bruno", plank: "bolt" };
const HERO_SIZE = 92;
const GROUND_Y = LESSON_CARD.top + 92;
const BEAT_MS = 1100;
/** The middle of a jump or a duck, where reduced motion holds it. */
const STILL_MS = 350;

export function lessonCardX(index: number, count: number): number {
  return LESSON_CARD.middleX + (index - (count - 1) / 2) * (LESSON_CARD.width + LESSON_CARD.gap);
}

function paintCard(pen: Pen): void {
  const { width, height } = LESSON_CARD;
  pen.trim(slab(0, height / 2, width / 2 - 2, height / 2 - 2, 18), PALETTE.night, 4);
  pen.flat(slab(0, 48, width / 2 - 8, 40, 13), "#7a63cf");
}

/** A card for each move, on which a hero makes it over and over. */
export class LessonDemos {
  readonly #scene: StageScene;
  readonly #demos: { lesson: Lesson; puppet: Puppet; card: Image; hero: Image }[];

  constructor(scene: StageScene, lessons: readonly Lesson[]) {
    const { top, width, height } = LESSON_CARD;
    const box = { left: -width / 2 - 2, top: -2, width: width + 4, height: height + 4 };
    this.#scene = scene;
    this.#demos = lessons.map((lesson, index) => ({
      lesson,
      puppet: new Puppet(),
      card: scene.paint("lesson card", box, paintCard).setPosition(lessonCardX(index, lessons.length), top),
      hero: scene.addBlank(),
    }));
  }

  draw(nowMs: number, visible: boolean): void {
    const clockMs = prefersReducedMotion() ? STILL_MS : nowMs;
    const beat = Math.floor(clockMs / BEAT_MS);
    for (const { lesson, puppet, card, hero } of this.#demos) {
      const side = beat % 2 ? 1 : -1;
      puppet.input = { ...AT_REST, running: lesson === "run", intensity: 0.7, plank: lesson === "plank" };
      if (lesson === "step") puppet.input.lane = side;
      if (lesson === "jump" || lesson === "duck") puppet.fire(lesson, beat * BEAT_MS);
      const { move, phase, lane, lift } = puppet.poseAt(clockMs, "idle");
      card.setVisible(visible);
      hero.setVisible(visible).setPosition(card.x + 22 * lane, GROUND_Y - 6 - 22 * lift);
      this.#scene.pose(hero, TEACHERS[lesson], move, phase, HERO_SIZE);
    }
  }
}
