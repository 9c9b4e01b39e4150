import type { Emote } from "@romp/shared/games/island/view";
import { el } from "../../../kit/index.ts";
import { pictureOf } from "../art/art.ts";
import { EMOTE_ARTS } from "../art/tokens.ts";
import "./name-tag.css";

const BUBBLE_MS = 2600;

/** What floats over a player's head. It is DOM, so that any script's names are crisp at any zoom. */
export class NameTag {
  readonly #name = el("span", { className: "island-name" });
  readonly #note = el("small");
  readonly element: HTMLElement;
  #bubble: HTMLElement | null = null;
  #widthEm: number | null = null;

  constructor(color: string) {
    this.element = el("div", { className: "island-tag", style: { "--hero": color } }, this.#note, this.#name);
  }

  /** In CSS pixels, at this font size. It is measured once for each name, since measuring forces a layout. */
  widthPx(fontPx: number): number {
    this.#widthEm ||= this.#name.offsetWidth / fontPx;
    return this.#widthEm * fontPx;
  }

  setName(name: string): void {
    if (name === this.#name.textContent) return;
    this.#name.textContent = name;
    this.#widthEm = null;
  }

  /** A second line, for a player at the display, who has no phone to tell them things. */
  setNote(note: string): void {
    if (note !== this.#note.textContent) this.#note.textContent = note;
  }

  place(xPx: number, yPx: number, isCovered: boolean): void {
    this.element.style.transform = `translate(${xPx.toFixed(1)}px, ${yPx.toFixed(1)}px)`;
    this.element.classList.toggle("covered", isCovered);
  }

  emote(emote: Emote): void {
    const bubble = el(
      "div",
      { className: "island-bubble", role: "img", ariaLabel: emote },
      pictureOf(EMOTE_ARTS[emote], 192),
    );
    this.#bubble?.remove();
    this.#bubble = bubble;
    this.element.prepend(bubble);
    this.element.classList.add("emoting");
    setTimeout(() => {
      bubble.remove();
      if (this.#bubble === bubble) this.element.classList.remove("emoting");
    }, BUBBLE_MS);
  }
}
