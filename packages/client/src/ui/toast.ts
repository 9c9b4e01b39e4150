import { el } from "./dom.ts";
import "./toast.css";

const SHOWN_MS = 5000;

/** A passing message that takes no taps. A new one replaces the last. */
export function toast(text: string): void {
  document.querySelector(".ui-toast")?.remove();
  const message = el("p", { className: "ui-toast", role: "alert" }, text);
  // Nothing outside a modal dialog can be drawn over it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}
