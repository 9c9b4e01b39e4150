import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button } from "../ui/widgets.ts";
import { around } from "../ui/wording.ts";
import { hostWords } from "../words/host.ts";
import "./share-links.css";

/** Plain HTTP has neither a share sheet nor the clipboard's API, but it can still copy what is selected. */
function linkRow(label: string, url: string): HTMLElement {
  const field = el("input", { value: url, readOnly: true, onfocus: () => field.select() });
  const canShare = "share" in navigator;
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

/** The ways in, for the host to pass on while the big screen hides them. */
export function shareLinks(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const element = el("div", { className: "share-links" });
  link.on(
    "links",
    ({ sessionCode, joinUrl, watchUrl }) => {
      const code = el("p", {}, ...around(el("b", {}, sessionCode), (code) => hostWords.codeIs({ code })));
      fill(element, linkRow(hostWords.playLink(), joinUrl), linkRow(hostWords.watchLink(), watchUrl), code);
    },
    signal,
  );
  watchLobby(
    link,
    signal,
    ({ codeHidden }) => codeHidden,
    (codeHidden) => {
      element.hidden = !codeHidden;
      if (codeHidden) link.send("request_links");
    },
  );
  return element;
}
