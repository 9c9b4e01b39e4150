import { el } from "../ui/dom.ts";
import { lettersWide } from "../ui/letters-wide.ts";

/** A screen's title, which that screen's stylesheet sizes to fit by `--letters`. */
export function shoutedTitle(title: string): HTMLElement {
  return el("h1", { className: "shout", style: { "--letters": String(lettersWide(title)) } }, title);
}
