import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { icon } from "../ui/icon.ts";
import { toast } from "../ui/toast.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button } from "../ui/widgets.ts";
import { commonWords } from "../words/common.ts";
import { phoneWords } from "../words/phone.ts";
import { connectionMeter } from "./connection-meter.ts";
import { nameField } from "./name-field.ts";
import { partyMenu } from "./party-menu.ts";
import { hostLineOf } from "./screen.ts";
import { openSheet } from "./sheet.ts";
import "./top-bar.css";

/** A sheet gets out of the way when the party moves on, or the link needs the screen. */
function closeOnChange(link: PhoneLink, close: () => void, signal: AbortSignal): void {
  const stage = (): string => `${link.lobby?.phase} ${link.lobby?.worldId} ${link.lobby?.hostId === link.playerId}`;
  const opened = stage();
  link.on("lobby_update", () => stage() === opened || close(), signal);
  let wasPaused = link.lobby?.pausedByHost;
  const closeOnResuming = (): void => {
    if (wasPaused && !link.lobby?.pausedByHost) close();
    wasPaused = link.lobby?.pausedByHost;
  };
  link.on("lobby_update", closeOnResuming, signal);
  link.on("status", close, signal);
}

function openHostSheet(link: PhoneLink, pageSignal: AbortSignal): void {
  import("./host-menu.ts").then(
    ({ hostMenu }) => {
      // A second tap may have come while it loaded.
      if (document.querySelector("dialog[open]") || pageSignal.aborted) return;
      openSheet(commonWords.hostControls(), pageSignal, (signal, close) => {
        closeOnChange(link, close, signal);
        return [hostMenu(link, close, signal)];
      });
    },
    () => toast(phoneWords.hostFailed()),
  );
}

/** Who you are, who is host, how the connection is, and the ways into the two menus. */
export function topBar(
  link: PhoneLink,
  ownLook: HTMLElement,
  onLeave: () => void,
  pageSignal: AbortSignal,
): HTMLElement {
  const hostLine = el("small");
  const host = button(el("span", {}, phoneWords.host()), () => openHostSheet(link, pageSignal));
  host.prepend(icon("crown"));
  host.ariaLabel = phoneWords.host();
  const menu = button(icon("menu"), () =>
    openSheet(phoneWords.party(), pageSignal, (signal, close) => {
      closeOnChange(link, close, signal);
      return partyMenu(link, onLeave, close, signal);
    }),
  );
  menu.ariaLabel = phoneWords.menu();

  let knocks = 0;
  watchLobby(
    link,
    pageSignal,
    (lobby) => ({
      line: hostLineOf(lobby, link.playerId),
      isHost: lobby.hostId !== null && lobby.hostId === link.playerId,
      applicants: lobby.applicants.length,
    }),
    ({ line, isHost, applicants }) => {
      fill(hostLine, line);
      host.hidden = !isHost;
      if (isHost && applicants > knocks) buzz("attention");
      knocks = applicants;
    },
  );
  const who = el("div", { className: "who" }, nameField(link, pageSignal), hostLine);
  return el("header", { className: "top-bar" }, ownLook, who, connectionMeter(link, pageSignal), host, menu);
}
