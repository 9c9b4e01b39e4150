import { type Child, el } from "../../ui/dom.ts";
import { heroPortrait } from "./portrait.ts";
import "../../ui/link-overlay.css";

/** A whole page with one thing to say, in the dress of the link's overlay. It stays until it is removed. */
export function showNoticePage(title: string, text: string, ...rest: Child[]): HTMLDialogElement {
  const dialog = el(
    "dialog",
    { className: "link-overlay", ariaLabel: title, attributes: { closedby: "none" } },
    heroPortrait("zip", 180, "idle"),
    el("h2", { dir: "auto", tabIndex: -1 }, title),
    el("p", {}, text),
    ...rest,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
