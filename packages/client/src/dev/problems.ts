import type { GameFailure } from "@romp/shared/games/listing";
import { el, fill } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { devWords } from "../words/dev.ts";

const problem = (heading: string, detail: string): HTMLElement =>
  el("div", { className: "problem" }, el("h2", {}, heading), el("pre", {}, detail));

/** What failed to load or threw on the server, and the last exception on any screen. */
export class Problems {
  readonly #failures = el("div");
  readonly #thrown = el("div");
  readonly element = el("section", { role: "alert" }, this.#failures, this.#thrown);

  showFailures(failures: readonly GameFailure[], thrown?: { game: string; stack: string }): void {
    const notes = failures.map(({ folder, file, line, problem: text, isOlderOffered }) =>
      problem(
        isOlderOffered ? devWords.editNotLoaded({ folder }) : devWords.notLoaded({ folder }),
        `${file}${line ? `:${line}` : ""}: ${text}`,
      ),
    );
    fill(this.#failures, ...notes, thrown && problem(devWords.threw({ screen: thrown.game }), thrown.stack));
  }

  listenTo(frame: HTMLIFrameElement): void {
    const show = (error: unknown): void => {
      const note = problem(devWords.threw({ screen: frame.title }), String(error));
      note.append(button(devWords.dismiss(), () => note.remove()));
      fill(this.#thrown, note);
    };
    frame.addEventListener("load", () => {
      frame.contentWindow?.addEventListener("error", ({ error }) => error && show(error));
      frame.contentWindow?.addEventListener("unhandledrejection", ({ reason }) => show(reason));
    });
  }
}
