import { sessionIdOf } from "@romp/shared/protocol/invite";
import type { DoorState } from "@romp/shared/protocol/room";
import { showNoticePage } from "../kit/heroes/notice-page.ts";
import { watchDoor } from "../net/door.ts";
import { el } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { doorWords } from "../words/door.ts";
import { linkWords } from "../words/link.ts";
import { phoneWords } from "../words/phone.ts";
import type { mountPartyPage } from "./party-page.ts";

/** A saved room's link for phones: whichever party is in the room, and a wait between one and the next. */
export function mountRoomPage(
  door: string,
  mountParty: typeof mountPartyPage,
  onExit: () => void,
  signal: AbortSignal,
): void {
  let state: DoorState | undefined;
  let party: AbortController | undefined;
  let watching = new AbortController();
  let notice: { key: string; element: HTMLElement } | undefined;

  function clear(): void {
    party?.abort();
    notice?.element.remove();
    party = notice = undefined;
  }

  function say(title: string, text: string, isBusy = true): void {
    // The same answer comes again and again, and must not replace a button under a finger.
    if (notice?.key === title + text) return;
    clear();
    const dots = isBusy && el("div", { className: "link-dots" }, el("i"), el("i"), el("i"));
    notice = {
      key: title + text,
      element: showNoticePage(title, text, dots, button(phoneWords.anotherCode(), onExit)),
    };
  }

  function enter(name: string, joinId: string): void {
    clear();
    party = new AbortController();
    const link = mountParty(joinId, onExit, party.signal);
    watching.abort();
    // A phone that dozed off or was removed is told nothing more by its party, so it too watches the door.
    link.on(
      "status",
      (status) => {
        watching.abort();
        if (status.state !== "closed" || status.reason === "left") return;
        if (status.reason === "ended") queueMicrotask(() => say(name, doorWords.waiting()));
        watch();
      },
      party.signal,
    );
  }

  function heard(news: DoorState): void {
    const isInIt = party && news.joinId === state?.joinId;
    state = news;
    if (!news.joinId) say(news.name, doorWords.waiting());
    else if (!isInIt) enter(news.name, news.joinId);
  }

  function failed(message: string, isFinal: boolean): void {
    if (party) return;
    if (isFinal) say(linkWords.refusedTitle(), `${message} ${doorWords.askHost()}`, false);
    else say(state?.name ?? linkWords.neverJoinedTitle(), linkWords.waitingBecause({ why: message }));
  }

  function watch(): void {
    watching = new AbortController();
    const known = (): string | null | undefined => state?.joinId && sessionIdOf(state.joinId);
    void watchDoor(door, { known, heard, failed }, watching.signal);
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", () => {
    clear();
    watching.abort();
  });
  watch();
}
