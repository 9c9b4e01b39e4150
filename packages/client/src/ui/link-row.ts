import { el } from "./dom.ts";
import { passOn } from "./pass-on.ts";
import "./link-row.css";

/** A link to read, and a button that passes it on. */
export function linkRow(label: string, url: string, mayShare = true): HTMLElement {
  const field = el("input", { value: url, readOnly: true, onfocus: () => field.select() });
  return el("div", { className: "share-link" }, el("label", {}, label, field), passOn(label, url, mayShare));
}
