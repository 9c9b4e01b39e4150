import { expect, test } from "vitest";
import { GamepadLesson } from "./gamepad-lesson.ts";
import { signalsOf } from "./gamepad-signals.ts";

const reading = (axes: number[], ...down: number[]) => ({
  axes,
  buttons: Array.from({ length: 12 }, (_, index) => ({ pressed: down.includes(index) })),
});
const hat = (position: number) => [0, 0, position / 3.5 - 1];

/** Up, down, left, right, then up and right together. */
const D_PADS = {
  "two axes, beside a trigger": {
    fresh: [0, 0, -1],
    rest: [0.02, 0, -1],
    pushes: [
      [0, -1, -1],
      [0, 1, -1],
      [-1, 0, -1],
      [1, 0, -1],
      [1, -1, -1],
    ],
  },
  "a hat": { fresh: hat(8), rest: hat(8), pushes: [0, 4, 6, 2, 1].map(hat) },
  "a hat that reads 0 until touched": { fresh: [0, 0, 0], rest: hat(15), pushes: [0, 4, 6, 2, 1].map(hat) },
};

function teach({ fresh, rest, pushes }, buttons: number[]) {
  const lesson = new GamepadLesson(reading(fresh, 3));
  for (const each of [reading(fresh, 3), reading(fresh)]) lesson.take(each);
  const answers = [...pushes.slice(0, 4).map((axes) => reading(axes)), ...buttons.map((index) => reading(rest, index))];
  for (const answer of answers) for (const each of [answer, answer, reading(rest)]) lesson.take(each);
  const held = (now) =>
    [...new Set(signalsOf(now, lesson.mapping.rest).map((it) => lesson.mapping.buttons[it]))].sort();
  return { lesson, held };
}

test.each(Object.entries(D_PADS))("a d-pad that is %s is learned, diagonals too", (_name, dPad) => {
  const { lesson, held } = teach(dPad, [9, 2, 3, 1, 0, 5, 8]);
  expect(lesson.prompt).toBeNull();
  expect(dPad.pushes.map((axes) => held(reading(axes)))).toEqual([
    ["up"],
    ["down"],
    ["left"],
    ["right"],
    ["right", "up"],
  ]);
  expect(held(reading(dPad.rest, 9, 2))).toEqual(["a", "start"]);
  expect([held(reading(dPad.rest)), held(reading(dPad.fresh))]).toEqual([[], []]);
});

test("a used button cannot skip a needed step, but skips those that a small pad has no button for", () => {
  expect(teach(D_PADS["a hat"], [9, 9, 9]).lesson.prompt?.title).toContain("to jump");
  const { lesson, held } = teach(D_PADS["a hat"], [9, 2, 3, 2, 2, 2, 2]);
  expect(lesson.prompt).toBeNull();
  expect(held(reading(hat(8), 2))).toEqual(["a"]);
});
