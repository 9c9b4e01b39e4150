import type { Link } from "../net/link.ts";
import { linkWords } from "../words/link.ts";
import { el, fill } from "./dom.ts";
import { linkNotice } from "./link-notice.ts";
import { guardTaps } from "./tap-guard.ts";
import { button } from "./widgets.ts";
import "./link-overlay.css";

interface OverlayOptions {
  /** The way out. Without it the overlay offers none. */
  onLeave?: () => void;
  leaveLabel?: string;
  /** The hero who breaks the news. */
  portrait(sizePx: number, move: "run" | "idle"): HTMLElement;
  /** Takes the overlay away for good. */
  signal?: AbortSignal;
}

/** The one overlay for every way of not being connected. */
export function mountLinkOverlay(link: Link, options: OverlayOptions): void {
  const { onLeave, leaveLabel = linkWords.leave(), portrait, signal } = options;
  const dialog = el("dialog", {
    className: "link-overlay",
    attributes: { "aria-labelledby": "link-title", "aria-describedby": "link-text", closedby: "none" },
  });
  let shown = "null";

  const update = (): void => {
    const notice = linkNotice(link.status);
    // Every failed retry repeats the status, and must not replace a button under a finger.
    if (JSON.stringify(notice) === shown) return;
    shown = JSON.stringify(notice);
    dialog.dataset.state = link.status.state;
    if (!notice) {
      dialog.close();
      fill(dialog);
      return;
    }
    fill(
      dialog,
      portrait(180, notice.busy ? "run" : "idle"),
      notice.busy && el("div", { className: "link-dots" }, el("i"), el("i"), el("i")),
      el("h2", { id: "link-title", tabIndex: -1 }, notice.title),
      el("p", { id: "link-text" }, notice.text),
      notice.retry && button(notice.retry, () => link.connect(), "main"),
      onLeave && button(leaveLabel, onLeave, notice.busy || notice.retry ? "plain" : "main"),
    );
    if (dialog.open) dialog.querySelector("h2")?.focus();
    else dialog.showModal();
  };

  document.body.append(guardTaps(dialog));
  link.on("status", update, signal);
  signal?.addEventListener("abort", () => dialog.remove());
  update();
}
