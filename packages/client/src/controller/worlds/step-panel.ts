import { type Child, el, fill } from "../../ui/dom.ts";

/** The picker's one place for contents. It shows a step at a time, and what went wrong with it. */
export class StepPanel {
  readonly #title = el("h3", { tabIndex: -1 });
  readonly #problem = el("p", { className: "world-problem", role: "alert" });
  readonly #controls = el("fieldset");
  readonly element = el("div", { className: "world-picker" }, this.#title, this.#problem, this.#controls);

  /** Focus goes to the title: a screen reader says where it now is, and no keyboard springs up unasked. */
  show(title: Child, ...contents: Child[]): void {
    fill(this.#title, title);
    fill(this.#controls, ...contents);
    this.complain("");
    this.#title.focus();
  }

  complain(text: string): void {
    fill(this.#problem, text);
    if (text) this.#problem.scrollIntoView({ block: "center" });
  }

  /** Takes no taps until `work` is done. If that fails, the step stays as it was, typing and all. */
  async attempt(work: () => Promise<void>): Promise<void> {
    const focused = document.activeElement;
    this.complain("");
    this.#controls.disabled = true;
    try {
      await work();
    } catch (error) {
      this.complain((error as Error).message);
    }
    this.#controls.disabled = false;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}

/** The server checks what is typed, and says what is wrong in plainer words than a browser does. */
export function form(submit: () => void, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return el("form", { noValidate: true, onsubmit }, ...children);
}
