import { tabStorage } from "../net/storage.ts";
import { type Child, el, fill } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { gamepadLessonWords as words } from "../words/pads.ts";
import { GamepadLesson, type LearnedMapping } from "./gamepad-lesson.ts";
import { signalsOf } from "./gamepad-signals.ts";
import type { PadButton } from "./pad.ts";
import "./unmapped-gamepad.css";

/** A lesson that nobody is answering takes its card off the screen. */
const PATIENCE_MS = 15_000;

/** A gamepad that the browser has no mapping for. Its first press starts a lesson, which serves all of its make. */
export class UnmappedGamepad {
  readonly id: string;
  readonly #key: string;
  readonly #card = el("section", { className: "gamepad-lesson", role: "status" });
  #mapping: LearnedMapping | null = null;
  #lesson: GamepadLesson | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string) {
    this.id = id;
    this.#key = `romp:gamepad:${id}`;
  }

  /** The buttons held, which is none until it has been taught. */
  read(gamepad: Gamepad): PadButton[] {
    if (this.#lesson) this.#teach(this.#lesson, gamepad);
    else this.#mapping ??= JSON.parse(tabStorage.getItem(this.#key) ?? "null");
    if (this.#mapping) {
      const { rest, buttons } = this.#mapping;
      const held = signalsOf(gamepad, rest).flatMap((signal) => buttons[signal] ?? []);
      if (held.includes("start")) this.close();
      return held;
    }
    if (!this.#lesson && gamepad.buttons.some(({ pressed }) => pressed)) {
      this.#lesson = new GamepadLesson(gamepad);
      this.#ask(this.#lesson);
    }
    return [];
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#lesson = null;
    this.#card.remove();
  }

  #teach(lesson: GamepadLesson, gamepad: Gamepad): void {
    const { step } = lesson;
    lesson.take(gamepad);
    if (lesson.step !== step) this.#ask(lesson);
  }

  #ask({ prompt, mapping }: GamepadLesson): void {
    if (prompt) return this.#show(prompt.title, prompt.text);
    this.#lesson = null;
    this.#mapping = mapping;
    tabStorage.setItem(this.#key, JSON.stringify(mapping));
    this.#show(
      words.allSet(),
      words.pressStart(),
      button(words.startOver(), () => this.#forget()),
    );
  }

  #forget(): void {
    this.#mapping = null;
    tabStorage.removeItem(this.#key);
    this.#show(words.pressAny(), words.setUpAgain());
  }

  #show(title: string, text: string, action?: Child): void {
    fill(this.#card, el("h2", {}, title), el("p", {}, text), action);
    document.body.append(this.#card);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), PATIENCE_MS);
  }
}
