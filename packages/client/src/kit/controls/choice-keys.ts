import type { HeroId } from "@romp/shared/heroes";
import { MOST_CHOICES } from "@romp/shared/input/moves";
import type { BodyInput } from "../../net/body-input.ts";
import { el, fill, measure } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { drawing } from "../../ui/icon.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { controlWords } from "../../words/controls.ts";
import { moveWords } from "../../words/moves.ts";
import { heroPortrait } from "../heroes/portrait.ts";
import { touchKey } from "./touch-key.ts";
import "./choice-keys.css";

/** A button's label, with a hero's picture when it stands for a player, or an `emblem`: path data in a box of 24. */
export type Choice = string | { label: string; heroId?: HeroId | null; emblem?: string };

const PORTRAIT_PX = 96;

/** A label may take two lines, but is not broken inside a word if a smaller size avoids it. */
function lettersAcross(label: string): number {
  return Math.max(2, lettersWide(label) / 1.6, ...label.split(" ").map(lettersWide));
}

/** Up to four labelled buttons, of which the last one pressed stays marked. They start as four plain ones. */
export class ChoiceKeys {
  readonly element = el("div", { className: "choice-keys", role: "group", ariaLabel: moveWords.choice() });
  readonly #body: BodyInput;
  #keys: HTMLElement[] = [];
  #shown = "";

  constructor(body: BodyInput) {
    this.#body = body;
    measure(this.element);
    this.show(Array.from({ length: MOST_CHOICES }, (_, index) => controlWords.plainChoice({ number: index + 1 })));
  }

  get isEmpty(): boolean {
    return this.#keys.length === 0;
  }

  show(choices: readonly Choice[]): void {
    if (choices.length > MOST_CHOICES) {
      throw new RangeError(`A player can be offered ${MOST_CHOICES} choices at most, not ${choices.length}`);
    }
    if (JSON.stringify(choices) === this.#shown) return;
    this.#shown = JSON.stringify(choices);
    this.#keys = choices.map((choice, index) =>
      this.#key(typeof choice === "string" ? { label: choice } : choice, index),
    );
    fill(this.element, ...this.#keys);
  }

  /** Does nothing for a button that is not on the screen. */
  choose(index: number): void {
    if (this.element.hidden || index >= this.#keys.length) return;
    this.#body.choose(index);
    for (const [other, key] of this.#keys.entries()) key.ariaPressed = String(other === index);
    buzz("press");
  }

  #key({ label, heroId, emblem }: Exclude<Choice, string>, index: number): HTMLElement {
    const key = touchKey({ name: label, icon: "check", onDown: () => this.choose(index) });
    key.ariaPressed = "false";
    key.dir = "auto";
    key.style.setProperty("--letters", String(lettersAcross(label)));
    if (emblem) {
      key.classList.add("with-emblem");
      key.prepend(drawing("choice-emblem", 24, emblem));
    }
    if (heroId) {
      const portrait = heroPortrait(heroId, PORTRAIT_PX);
      // The stylesheet fits it to the key.
      portrait.removeAttribute("style");
      key.prepend(portrait);
    }
    return key;
  }
}
