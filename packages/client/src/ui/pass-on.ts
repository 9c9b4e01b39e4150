import { hostWords } from "../words/host.ts";
import { el, fill, frontmost } from "./dom.ts";
import { button } from "./widgets.ts";

/** Plain HTTP has no clipboard API, but it can still copy what is selected. */
function copy(text: string): boolean {
  const field = el("input", { className: "unseen", value: text, readOnly: true });
  frontmost().append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}

/** Shares a link, or copies it where there is no share sheet, without showing it. */
export function passOn(label: string, url: string, mayShare = true): HTMLButtonElement {
  const canShare = mayShare && "share" in navigator;
  const send = button(canShare ? hostWords.share() : hostWords.copy(), () => {
    // It rejects when the person thinks better of it.
    if (canShare) return void navigator.share({ url }).catch(() => {});
    if (copy(url)) fill(send, hostWords.copied());
    send.focus();
  });
  send.ariaLabel = canShare ? hostWords.shareNamed({ label }) : hostWords.copyNamed({ label });
  return send;
}
