import { el } from "../ui/dom.ts";
import { icon } from "../ui/icon.ts";
import { guardTaps } from "../ui/tap-guard.ts";
import { button } from "../ui/widgets.ts";
import { commonWords } from "../words/common.ts";
import "./sheet.css";

/** Slides a dialog up from the bottom. Its contents get a signal that aborts when it closes. */
export function openSheet(
  title: string,
  pageSignal: AbortSignal,
  contents: (signal: AbortSignal, close: () => void) => HTMLElement[],
): void {
  const open = new AbortController();
  const close = (): void => open.abort();
  const closer = button(icon("close"), close);
  closer.ariaLabel = commonWords.close();
  const sheet = el("dialog", {
    className: "sheet",
    ariaLabel: title,
    onclose: close,
    // The contents cover the dialog, so only a tap on the backdrop has it as its target.
    onclick: ({ target }) => void (target === sheet && close()),
  });
  sheet.append(el("div", {}, el("header", {}, el("h2", {}, title), closer), ...contents(open.signal, close)));

  pageSignal.addEventListener("abort", close, { signal: open.signal });
  open.signal.addEventListener("abort", () => {
    sheet.close();
    sheet.remove();
  });
  document.body.append(guardTaps(sheet));
  sheet.showModal();
}
