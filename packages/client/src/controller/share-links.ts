import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { linkRow } from "../ui/link-row.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { around } from "../ui/wording.ts";
import { hostWords } from "../words/host.ts";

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
