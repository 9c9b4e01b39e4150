import type { HeroId } from "@romp/shared/heroes";
import { AT_REST, type InputState } from "@romp/shared/input/input-state";
import type { Arms, Move } from "@romp/shared/input/moves";
import type Phaser from "phaser";
import { Puppet } from "../../kit/heroes/puppet.ts";
import { type Pen, slab } from "../../kit/pen.ts";
import type { StageScene } from "../../kit/stage/stage-scene.ts";
import { PALETTE } from "../../ui/palette.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { practicePose } from "./practice-pose.ts";

type Image = Phaser.GameObjects.Image;

export const LESSON_CARD = { middleX: 944, top: 216, width: 116, height: 124, gap: 6 } as const;

const TEACHERS: Record<Move, HeroId> = {
  run: "zip",
  lane: "tuck",
  jump: "hopper",
  duck: "bruno",
  plank: "bolt",
  arms: "bolt",
  aim: "inky",
  still: "clover",
  choice: "sunny",
};
const HERO_SIZE = 92;
/** From the top of the card. */
const GROUND_Y = 86;
const BEAT_MS = 1100;
/** The middle of a jump or a duck, where reduced motion holds it. */
const STILL_MS = 350;

/** More cards than this shrink to share their row. */
const ROOMY_CARDS = 5;

const SHAPES: readonly Arms[] = [
  { left: "up", right: "side" },
  { left: "side", right: "side" },
  { left: "down", right: "up" },
  { left: "up", right: "up" },
];
/** A body picks each of the four choices by pointing. */
const POINTS: readonly Arms[] = [
  { left: "side", right: "down" },
  { left: "up", right: "down" },
  { left: "down", right: "up" },
  { left: "down", right: "side" },
];

/** What a teacher's player would be holding, this many beats in. */
function demoInput(lesson: Move, beats: number): InputState {
  const beat = Math.floor(beats);
  const input = { ...AT_REST, intensity: 0.7, plank: lesson === "plank" };
  if (lesson === "run" || lesson === "still") input.running = true;
  if (lesson === "lane") input.lane = beat % 2 ? 1 : -1;
  if (lesson === "arms" || lesson === "choice")
    input.arms = (lesson === "arms" ? SHAPES : POINTS)[beat % 4] ?? input.arms;
  if (lesson === "aim") input.aim = { x: Math.cos(Math.PI * beats), y: 0.5 * Math.sin(Math.PI * beats) - 0.3 };
  return input;
}

/** A clock that stands for every other beat, which freezes a runner in mid-stride. */
function stopAndGoMs(clockMs: number): number {
  return Math.floor(clockMs / (2 * BEAT_MS)) * BEAT_MS + Math.min(BEAT_MS, clockMs % (2 * BEAT_MS));
}

export const lessonCardScale = (count: number): number => Math.min(1, ROOMY_CARDS / count);

export function lessonCardX(index: number, count: number): number {
  return (
    LESSON_CARD.middleX + (index - (count - 1) / 2) * (LESSON_CARD.width + LESSON_CARD.gap) * lessonCardScale(count)
  );
}

function paintCard(pen: Pen): void {
  const { width, height } = LESSON_CARD;
  pen.trim(slab(0, height / 2, width / 2 - 2, height / 2 - 2, 18), PALETTE.night, 4);
  pen.flat(slab(0, 48, width / 2 - 8, 40, 13), "#7a63cf");
}

/** A card for each move, on which a hero makes it over and over. */
export class LessonDemos {
  readonly #scene: StageScene;
  readonly #demos: { lesson: Move; puppet: Puppet; card: Image; hero: Image }[];

  constructor(scene: StageScene, lessons: readonly Move[]) {
    const { top, width, height } = LESSON_CARD;
    const scale = lessonCardScale(lessons.length);
    const box = { left: -width / 2 - 2, top: -2, width: width + 4, height: height + 4 };
    this.#scene = scene;
    this.#demos = lessons.map((lesson, index) => ({
      lesson,
      puppet: new Puppet(),
      card: scene.paint("lesson card", box, paintCard).setPosition(lessonCardX(index, lessons.length), top),
      hero: scene.addBlank(),
    }));
    for (const { card } of this.#demos) card.setScale(scale * card.scale);
  }

  draw(nowMs: number, visible: boolean): void {
    const clockMs = prefersReducedMotion() ? STILL_MS : nowMs;
    const beat = Math.floor(clockMs / BEAT_MS);
    const scale = lessonCardScale(this.#demos.length);
    for (const { lesson, puppet, card, hero } of this.#demos) {
      if (lesson === "jump" || lesson === "duck") puppet.fire(lesson, beat * BEAT_MS);
      const atMs = lesson === "still" ? stopAndGoMs(clockMs) : clockMs;
      const { move, phase, lane, lift } = practicePose(puppet, demoInput(lesson, clockMs / BEAT_MS), atMs, "idle");
      card.setVisible(visible);
      hero.setVisible(visible).setPosition(card.x + 22 * scale * lane, card.y + scale * (GROUND_Y - 22 * lift));
      this.#scene.pose(hero, TEACHERS[lesson], move, phase, scale * HERO_SIZE);
    }
  }
}
