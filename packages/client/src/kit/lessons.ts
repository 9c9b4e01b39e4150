import type { InputState, OneShot } from "@romp/shared/input/input-state";
import type { Assist } from "@romp/shared/protocol/lobby";
import type { IconName } from "../ui/icon.ts";

const LESSONS = ["run", "step", "jump", "duck", "plank"] as const;
export type Lesson = (typeof LESSONS)[number];

export const LESSON_NAMES: Record<Lesson, string> = {
  run: "Run",
  step: "Sidestep",
  jump: "Jump",
  duck: "Duck",
  plank: "Plank",
};

export const LESSON_ICONS: Record<Lesson, IconName> = {
  run: "foot",
  step: "center",
  jump: "jump",
  duck: "duck",
  plank: "rocket",
};

const EXCUSED_BY: Record<Assist, Lesson> = { auto_run: "run", no_jump: "jump", no_plank: "plank" };

export function lessonsOf(game: { moves?: readonly Lesson[]; needsWorld?: boolean } | undefined): readonly Lesson[] {
  return game?.moves ?? (game?.needsWorld ? [] : LESSONS);
}

/** Nobody is asked to try a move that an assist does for them. */
export function isExcused(lesson: Lesson, assists: readonly Assist[]): boolean {
  return assists.some((assist) => EXCUSED_BY[assist] === lesson);
}

export function lessonsShownBy(input: InputState | OneShot): Lesson[] {
  if (typeof input === "string") return [input];
  return [input.running && "run", input.lane !== 0 && "step", input.plank && "plank"].filter(Boolean) as Lesson[];
}
