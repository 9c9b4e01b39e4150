import { farWords } from "../../words/far.ts";
import { hostWords } from "../../words/host.ts";
import { type Child, el, fill } from "../dom.ts";
import { linkRow } from "../link-row.ts";
import { watchLobby } from "../watch-lobby.ts";
import type { TopicContext } from "./topics.ts";

/** The names and address ranges that lead nowhere from outside a home or a school. */
const NEARBY_ONLY =
  /^(localhost|.*\.local|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[(::1|f[cde].*)\])$/;

export function page({ link, signal, isBigScreen }: TopicContext): Child[] {
  const links = el("div", { className: "share-links" });
  const isSecret = (): boolean => isBigScreen && link.lobby?.codeHidden === true;
  link.on(
    "links",
    ({ farUrl, watchUrl }) => {
      if (isSecret()) return;
      const warning = NEARBY_ONLY.test(new URL(farUrl).hostname) && el("p", {}, farWords.nearbyOnly());
      const rows = [
        linkRow(farWords.link(), farUrl, !isBigScreen),
        linkRow(hostWords.watchLink(), watchUrl, !isBigScreen),
      ];
      fill(links, el("p", {}, farWords.why()), ...rows, warning);
    },
    signal,
  );
  watchLobby(link, signal, isSecret, (secret) =>
    secret ? fill(links, el("p", {}, farWords.hidden())) : link.send("request_links"),
  );
  return [links];
}
