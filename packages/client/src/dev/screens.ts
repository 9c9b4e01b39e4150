import { DEV_FRAME } from "../net/storage.ts";
import { el, measure } from "../ui/dom.ts";

export const TV = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 700 };

/** One of Romp's pages at a real device's size, scaled to fit its box. Its name gives it a storage of its own. */
export function screen(name: string, title: string, size: typeof TV): { box: HTMLElement; frame: HTMLIFrameElement } {
  const frame = el("iframe", { name: DEV_FRAME + name, title, width: `${size.width}`, height: `${size.height}` });
  const box = el(
    "div",
    { className: "screen", style: { "padding-top": `${(100 * size.height) / size.width}%` } },
    frame,
  );
  measure(box, (widthPx) => frame.style.setProperty("transform", `scale(${widthPx / size.width})`));
  return { box, frame };
}
