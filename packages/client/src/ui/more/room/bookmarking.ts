import { bookmarkOf } from "../../../net/room-key.ts";
import { roomWords } from "../../../words/room.ts";
import { el, fill } from "../../dom.ts";
import { button } from "../../widgets.ts";

const IN_ADDRESS_MS = 45_000;

/** A page cannot add a bookmark, so it wears the bookmark's address for as long as that takes a person. */
export function bookmarking(key: string, startsNow: boolean, signal: AbortSignal): HTMLElement {
  const element = el("div", { className: "room-bookmarking" });
  const start = button(roomWords.addBookmark(), wear, "main");
  const plainAddress = location.pathname + location.search;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wear(): void {
    history.replaceState(null, "", bookmarkOf(key));
    timer = setTimeout(takeOff, IN_ADDRESS_MS);
    const keys = /Mac|iPad/.test(navigator.userAgent) ? "⌘D" : "Ctrl+D";
    const done = button(roomWords.done(), takeOff);
    fill(
      element,
      el("div", { className: "host-editor" }, el("p", { role: "alert" }, roomWords.bookmarkNow({ keys })), done),
    );
    // With a new key, this is not in the page yet.
    requestAnimationFrame(() => done.focus());
  }

  function takeOff(): void {
    clearTimeout(timer);
    history.replaceState(null, "", plainAddress);
    const hadFocus = element.contains(document.activeElement);
    fill(element, start);
    if (hadFocus) start.focus();
  }

  signal.addEventListener("abort", takeOff);
  if (startsNow) wear();
  else fill(element, start);
  return element;
}
