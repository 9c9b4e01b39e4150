import { NOTICEABLE_MOTION } from "@romp/shared/input/moves";
import type { MotionReading } from "../../input/motion/classifier/motion-classifier.ts";
import type { SensedMove } from "../../input/motion/steering.ts";
import { LESSON_ICONS } from "../../kit/lessons.ts";
import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { words } from "../../words/motion.ts";

/** A jump is one sample, which nobody would see. It also keeps a wavering lamp from flashing. */
const LIT_FOR_MS = 500;

const IS_SEEN: Record<SensedMove, (reading: MotionReading) => boolean> = {
  run: ({ intensity }) => intensity > 0,
  jump: ({ jump }) => jump,
  duck: ({ duck }) => duck,
  still: ({ motion }) => motion < NOTICEABLE_MOTION,
  aim: ({ aim }) => aim.x !== 0 || aim.y !== 0,
  lane: ({ lane }) => lane !== 0,
};

export interface Lamps {
  element: HTMLElement;
  show(reading: MotionReading, nowMs: number): void;
}

function lamp(move: SensedMove): Lamps {
  const picture = el("i", {}, icon(LESSON_ICONS[move]));
  const element = el("li", { dataset: { move } }, picture, words[move](), icon("check"));
  let seenAtMs = Number.NEGATIVE_INFINITY;
  return {
    element,
    show(reading, nowMs): void {
      if (IS_SEEN[move](reading)) seenAtMs = nowMs;
      element.classList.toggle("on", nowMs - seenAtMs < LIT_FOR_MS);
      const { aim, lane, intensity } = reading;
      if (move === "run") element.style.setProperty("--pace", intensity.toFixed(1));
      if (move === "aim") picture.style.transform = `translate(${aim.x * 45}%, ${aim.y * 25}%)`;
      if (move === "lane") picture.style.transform = `translateX(${lane * 45}%)`;
    },
  };
}

/** Says how to make each move, and lights up when the phone has felt it. */
export function motionLamps(moves: readonly SensedMove[]): Lamps {
  const lamps = moves.map(lamp);
  return {
    element: el("ul", { className: "motion-lamps" }, ...lamps.map(({ element }) => element)),
    show(reading, nowMs): void {
      for (const each of lamps) each.show(reading, nowMs);
    },
  };
}
