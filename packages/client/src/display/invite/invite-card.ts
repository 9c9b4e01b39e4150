import { sessionIdOf } from "@romp/shared/protocol/invite";
import type { DisplayLink } from "../../net/display-link.ts";
import { tabStorage } from "../../net/storage.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { drawing } from "../../ui/icon.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { lobbyWords } from "../../words/lobby.ts";
import { qrCode } from "./qr-code.ts";
import "./invite-card.css";

const ORIGIN_KEY = "romp:join-origin";
const PADLOCK = "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2";

function withoutCode(title: string, advice: string): Child[] {
  const words = el("div", { className: "invite-words" }, el("h2", {}, title), el("p", {}, advice));
  return [drawing("ui-icon invite-padlock", 24, PADLOCK), words];
}

function withCode(url: string, qr: SVGElement, code: string, tryAnother: Child): Child[] {
  const address = typedAddress(url);
  const digits = [...code].map((digit) => el("b", {}, digit));
  return [
    el("a", { href: url, target: "_blank", ariaLabel: lobbyWords.joinLink(), className: "invite-qr" }, qr),
    el(
      "div",
      { className: "invite-words" },
      el("h2", {}, lobbyWords.scan()),
      el("p", {}, lobbyWords.orGoTo()),
      el("strong", { className: "invite-address", style: { "--letters": String(address.length) } }, address),
      el("p", {}, lobbyWords.andEnter()),
      el("div", { className: "invite-code", style: { "--digits": String(code.length) } }, ...digits),
      tryAnother,
    ),
  ];
}

/** The way in: QR code, address and code. While the host hides them they are not in the page at all. */
export function inviteCard(link: DisplayLink, size: "large" | "corner" | "slim", signal: AbortSignal): HTMLElement {
  const card = el("section", { className: `invite ${size}`, ariaLabel: lobbyWords.howToJoin() });

  const contents = (): Child[] => {
    const { invite, lobby } = link;
    if (!invite || sessionIdOf(invite.sessionId) !== lobby?.gameId) return [];
    if (lobby.admission === "locked") return withoutCode(lobbyWords.lockedTitle(), lobbyWords.lockedAdvice());
    const urls = invite.joinUrl ? [invite.joinUrl, ...invite.otherJoinUrls] : [];
    const url = chosenUrl(urls, tabStorage.getItem(ORIGIN_KEY));
    if (lobby.codeHidden || !url || !invite.sessionCode)
      return withoutCode(lobbyWords.hiddenTitle(), lobbyWords.hiddenAdvice());
    const onclick = (): void => {
      tabStorage.setItem(ORIGIN_KEY, nextOrigin(urls, url));
      show();
    };
    const tryAnother = el("button", { type: "button", onclick }, lobbyWords.anotherAddress());
    const qr = qrCode(url);
    card.style.setProperty("--modules", String(qr.modules));
    return withCode(url, qr.element, invite.sessionCode, urls.length > 1 && tryAnother);
  };
  const show = (): void => {
    fill(card, ...contents());
    card.classList.toggle("closed", card.querySelector(".invite-padlock") !== null);
  };

  link.on("session:created", show, signal);
  watchLobby(link, signal, ({ gameId, codeHidden, admission }) => [gameId, codeHidden, admission], show);
  return card;
}

/** The link on the address that was chosen, while this machine still has it, and otherwise the server's best. */
export function chosenUrl(urls: readonly string[], origin: string | null): string | undefined {
  return urls.find((url) => new URL(url).origin === origin) ?? urls[0];
}

export function nextOrigin(urls: readonly string[], shown: string): string {
  return new URL(urls[(urls.indexOf(shown) + 1) % urls.length] ?? shown).origin;
}

/** What to type to reach the page that asks for the code. */
export function typedAddress(joinUrl: string): string {
  const { host, pathname } = new URL(joinUrl);
  return host + pathname.slice(0, pathname.lastIndexOf("/"));
}
