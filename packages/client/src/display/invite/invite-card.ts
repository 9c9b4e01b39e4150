import type { DisplayLink } from "../../net/display-link.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { drawing } from "../drawing.ts";
import { chosenUrl, nextOrigin, typedAddress } from "./join-address.ts";
import { qrCode } from "./qr-code.ts";
import "./invite-card.css";

const ORIGIN_KEY = "romp:join-origin";
const PADLOCK = "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4M12 15v2";

function closedDoor(title: string, advice: string): Child[] {
  const words = el("div", { className: "invite-words" }, el("h2", {}, title), el("p", {}, advice));
  return [drawing("ui-icon invite-padlock", 24, PADLOCK), words];
}

function openDoor(url: string, code: string, tryAnother: Child): Child[] {
  const address = typedAddress(url);
  const digits = [...code].map((digit) => el("b", {}, digit));
  return [
    el("a", { href: url, target: "_blank", ariaLabel: "Join link", className: "invite-qr" }, qrCode(url)),
    el(
      "div",
      { className: "invite-words" },
      el("h2", {}, "Scan to play"),
      el("p", {}, "or go to"),
      el("strong", { className: "invite-address", style: { "--letters": String(address.length) } }, address),
      el("p", {}, "and enter"),
      el("div", { className: "invite-code", style: { "--digits": String(code.length) } }, ...digits),
      tryAnother,
    ),
  ];
}

/** The way in: QR code, address and code. While the host hides them they are not in the page at all. */
export function inviteCard(link: DisplayLink, size: "large" | "corner" | "slim", signal: AbortSignal): HTMLElement {
  const card = el("section", { className: `invite ${size}`, ariaLabel: "How to join" });

  const contents = (): Child[] => {
    const { invite, lobby } = link;
    if (!invite || invite.sessionId !== lobby?.gameId) return [];
    if (lobby.admission === "locked") return closedDoor("Party locked", "The host can open it again.");
    const urls = invite.joinUrl ? [invite.joinUrl, ...invite.otherJoinUrls] : [];
    const url = chosenUrl(urls, sessionStorage.getItem(ORIGIN_KEY));
    if (lobby.codeHidden || !url || !invite.sessionCode) return closedDoor("Code hidden", "Ask the host for the link.");
    const onclick = (): void => {
      sessionStorage.setItem(ORIGIN_KEY, nextOrigin(urls, url));
      show();
    };
    const tryAnother = el("button", { type: "button", onclick }, "Won't open? Try another address");
    return openDoor(url, invite.sessionCode, urls.length > 1 && tryAnother);
  };
  const show = (): void => fill(card, ...contents());

  link.on("session:created", show, signal);
  watchLobby(link, signal, ({ gameId, codeHidden, admission }) => [gameId, codeHidden, admission], show);
  return card;
}
