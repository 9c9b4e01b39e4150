import { hostWords } from "../words/host.ts";
import { el, fill } from "./dom.ts";
import { button } from "./widgets.ts";
import "./link-row.css";

/** Plain HTTP has neither a share sheet nor the clipboard's API, but it can still copy what is selected. */
export function linkRow(label: string, url: string, mayShare = true): HTMLElement {
  const field = el("input", { value: url, readOnly: true, onfocus: () => field.select() });
  const canShare = mayShare && "share" in navigator;
  const verb = canShare ? hostWords.share() : hostWords.copy();
  const send = button(verb, () => {
    // It rejects when the person thinks better of it.
    if (canShare) return void navigator.share({ url }).catch(() => {});
    field.select();
    if (document.execCommand("copy")) fill(send, hostWords.copied());
  });
  send.ariaLabel = canShare ? hostWords.shareNamed({ label }) : hostWords.copyNamed({ label });
  return el("div", { className: "share-link" }, el("label", {}, label, field), send);
}
