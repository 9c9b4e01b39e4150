import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill, frontmost } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { doorWords } from "../../words/door.ts";

/** Names the saved room that the party is in: in the lobby, and in the title, which a bookmark takes as its own. */
export function roomChip(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const chip = el("div", { className: "chip", dir: "auto", hidden: true });
  const { title } = document;
  watchLobby(
    link,
    signal,
    ({ roomName, phase }) => ({ roomName, isLobby: phase === "lobby" }),
    ({ roomName, isLobby }) => {
      chip.hidden = !roomName || !isLobby;
      fill(chip, roomName);
      document.title = roomName ? `${roomName} · ${title}` : title;
    },
  );
  // With no panel open here, it was saved from a phone.
  link.on("room:saved", () => frontmost() === document.body && toast(doorWords.saved()), signal);
  return chip;
}
