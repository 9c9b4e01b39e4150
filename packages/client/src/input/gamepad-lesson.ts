import { gamepadLessonWords as words } from "../words/pads.ts";
import { type GamepadReading, isHatAtRest, signalsOf } from "./gamepad-signals.ts";
import type { PadButton } from "./pad.ts";

/** What a gamepad has been taught. */
export interface LearnedMapping {
  rest: number[];
  buttons: Record<string, PadButton>;
}

const STEPS: readonly PadButton[] = ["up", "down", "left", "right", "start", "a", "x", "b", "y", "hero", "back"];
/** A pad with two buttons beside Start can play, so the steps after these can be skipped. */
const NEEDED_STEPS = 7;

/** "Press each button". It starts from the press that woke the gamepad, and takes each answer as it is let go. */
export class GamepadLesson {
  readonly mapping: LearnedMapping;
  step = 0;
  #pressed: GamepadReading | null = null;
  #isWaking = true;

  constructor({ axes }: GamepadReading) {
    this.mapping = { rest: [...axes], buttons: {} };
  }

  /** Null once every step is answered. */
  get prompt(): { title: string; text: string } | null {
    const button = STEPS[this.step];
    const count = this.step < NEEDED_STEPS ? words.step : words.optionalStep;
    return button ? { title: words[button](), text: count({ step: this.step + 1, steps: STEPS.length }) } : null;
  }

  take({ buttons, axes }: GamepadReading): void {
    const { rest } = this.mapping;
    for (const [index, value] of axes.entries()) if (isHatAtRest(value)) rest[index] = value;
    if (signalsOf({ buttons, axes }, rest).length > 0) {
      // Some browsers change a gamepad's objects in place.
      this.#pressed ??= { buttons: buttons.map(({ pressed }) => ({ pressed })), axes: [...axes] };
      return;
    }
    // Named only now, because a hat may not show that it is one until it has been let go.
    const [signal] = this.#pressed && !this.#isWaking ? signalsOf(this.#pressed, rest) : [];
    this.#pressed = null;
    this.#isWaking = false;
    if (signal) this.#answer(signal);
  }

  #answer(signal: string): void {
    const button = STEPS[this.step];
    const isNew = !(signal in this.mapping.buttons);
    if (isNew && button) this.mapping.buttons[signal] = button;
    if (isNew || this.step >= NEEDED_STEPS) this.step++;
  }
}
