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
const PICTURE_HEIGHT = 88;
/** As shares of a picture's height. */
const HERO_SIZE = 1.05;
const REACH = 0.25;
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

/** A card whose top shows a hero making a move. Whoever places it writes on the rest. */
export interface LessonSpot {
  move: Move;
  x: number;
  top: number;
  width: number;
  height: number;
  pictureHeight: number;
}

/** The lobby's row of small cards, one for each move. */
export function lessonRow(lessons: readonly Move[]): LessonSpot[] {
  const { top, width, height } = LESSON_CARD;
  const scale = lessonCardScale(lessons.length);
  const size = { width: scale * width, height: scale * height, pictureHeight: scale * PICTURE_HEIGHT };
  return lessons.map((move, index) => ({ move, x: lessonCardX(index, lessons.length), top, ...size }));
}

function addCard(scene: StageScene, { x, top, width, height, pictureHeight }: LessonSpot): Image {
  const box = { left: -width / 2 - 2, top: -2, width: width + 4, height: height + 4 };
  const paint = (pen: Pen): void => {
    pen.trim(slab(0, height / 2, width / 2 - 2, height / 2 - 2, 18), PALETTE.night, 4);
    pen.flat(slab(0, pictureHeight / 2 + 4, width / 2 - 8, pictureHeight / 2 - 4, 13), "#7a63cf");
  };
  return scene.paint("lesson card", box, paint).setPosition(x, top);
}

/** A card for each move, on which a hero makes it over and over. */
export class LessonDemos {
  readonly spots: readonly LessonSpot[];
  readonly #scene: StageScene;
  readonly #demos: { spot: LessonSpot; puppet: Puppet; card: Image; hero: Image }[];

  constructor(scene: StageScene, spots: readonly LessonSpot[]) {
    this.spots = spots;
    this.#scene = scene;
    this.#demos = spots.map((spot) => ({
      spot,
      puppet: new Puppet(),
      card: addCard(scene, spot),
      hero: scene.addBlank(),
    }));
  }

  destroy(): void {
    for (const { card, hero } of this.#demos) for (const image of [card, hero]) image.destroy();
  }

  draw(nowMs: number, visible: boolean): void {
    const clockMs = prefersReducedMotion() ? STILL_MS : nowMs;
    const beat = Math.floor(clockMs / BEAT_MS);
    for (const { spot, puppet, card, hero } of this.#demos) {
      const { move: lesson, x, top, pictureHeight } = spot;
      if (lesson === "jump" || lesson === "duck") puppet.fire(lesson, beat * BEAT_MS);
      const atMs = lesson === "still" ? stopAndGoMs(clockMs) : clockMs;
      const { move, phase, lane, lift } = practicePose(puppet, demoInput(lesson, clockMs / BEAT_MS), atMs, "idle");
      card.setVisible(visible);
      hero
        .setVisible(visible)
        .setPosition(x + REACH * pictureHeight * lane, top + pictureHeight * (1 - REACH * lift) - 2);
      this.#scene.pose(hero, TEACHERS[lesson], move, phase, HERO_SIZE * pictureHeight);
    }
  }
}
