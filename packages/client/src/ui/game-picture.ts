import { el } from "./dom.ts";
import { type IconName, icon } from "./icon.ts";
import "./game-picture.css";

/** A game's icon, as wide as `--picture`. One that has none gets a plain badge. */
export function gamePicture(src: string | undefined, otherwise: IconName = "star"): HTMLElement {
  const picture = src ? el("img", { src, alt: "", draggable: false }) : icon(otherwise);
  return el("span", { className: "game-picture" }, picture);
}
