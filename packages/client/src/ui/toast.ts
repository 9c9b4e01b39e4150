import { el, frontmost } from "./dom.ts";
import "./toast.css";

const SHOWN_MS = 5000;

/** A passing message that takes no taps. A new one replaces the last. */
export function toast(text: string): void {
  document.querySelector(".ui-toast")?.remove();
  const message = el("p", { className: "ui-toast", role: "alert" }, text);
  frontmost().append(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}

/** Takes this message down early, if it is the one that is up. */
export function dropToast(text: string): void {
  const message = document.querySelector(".ui-toast");
  if (message?.textContent === text) message.remove();
}
