import type { Pad, PadButton, PadHint } from "../../input/pad.ts";
import { TapPace } from "../../input/tap-pace.ts";
import { LESSON_NAMES, type Lesson } from "../../kit/lessons.ts";
import type { BodyInput } from "../../net/body-input.ts";

/** The guide shows the first of each. On a gamepad both triggers are "x", which leaves the thumb free. */
const BUTTONS: Record<Pad["kind"], Record<Exclude<Lesson, "step">, PadButton[]>> = {
  keys: { run: ["a"], jump: ["up"], duck: ["down"], plank: ["b"] },
  gamepad: { run: ["x"], jump: ["a", "up"], duck: ["b", "down"], plank: ["y"] },
};

const LEGS_EVERY_MS = 50;

export function bodyHints(pad: Pad, lessons: readonly Lesson[]): PadHint[] {
  return lessons.map((lesson) => ({
    buttons: lesson === "step" ? ["left", "right"] : BUTTONS[pad.kind][lesson].slice(0, 1),
    does: lesson === "run" ? "Hold to run" : LESSON_NAMES[lesson],
  }));
}

/** Moves a body from a pad. Holding Run is the phone's toggle and drumming on it is the phone's pads, at their speeds. */
export function driveBody(pad: Pad, body: BodyInput, signal: AbortSignal): void {
  const { run, jump, duck, plank } = BUTTONS[pad.kind];
  const pace = new TapPace();

  const hold = (): void => {
    pace.toggled = run.some((button) => pad.held.has(button));
    body.setIntensity(pace.intensityAt(performance.now()));
    body.setPlank(plank.some((button) => pad.held.has(button)));
  };
  const press = (button: PadButton): void => {
    if (button === "left" || button === "right") body.stepAside(button === "left" ? -1 : 1);
    else if (jump.includes(button)) body.fire("jump");
    else if (duck.includes(button)) body.fire("duck");
    else if (run.includes(button)) pace.step(pace.nextFoot(performance.now()) ?? 0, performance.now());
  };

  pad.on("press", press, signal);
  pad.on("change", hold, signal);
  const timer = setInterval(hold, LEGS_EVERY_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    body.release();
  });
}
