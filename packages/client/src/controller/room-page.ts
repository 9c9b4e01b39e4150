import { sessionIdOf } from "@romp/shared/protocol/invite";
import type { DoorState } from "@romp/shared/protocol/room";
import { watchDoor } from "../net/door.ts";
import type { mountPartyPage } from "./party-page.ts";
import type { RoomNotice } from "./room-notice.ts";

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
  let shown: HTMLElement | undefined;
  /** The notice that is up or on its way, as JSON. */
  let wanted = "";

  function clear(): void {
    party?.abort();
    shown?.remove();
    party = shown = undefined;
  }

  /** Its code is fetched late, as a phone that finds the room open has no use for it. */
  async function say(notice: RoomNotice): Promise<void> {
    const key = JSON.stringify(notice);
    // The same answer comes again and again, and must not replace a button under a finger.
    if (wanted === key && shown) return;
    wanted = key;
    const code = await import("./room-notice.ts").catch(() => null);
    if (!code || wanted !== key || signal.aborted) return;
    clear();
    shown = code.showRoomNotice(notice, onExit);
  }

  function enter(name: string, joinId: string): void {
    clear();
    wanted = "";
    party = new AbortController();
    const link = mountParty(joinId, onExit, party.signal);
    watching.abort();
    // A phone that dozed off or was removed is told nothing more by its party, so it too watches the door.
    link.on(
      "status",
      (status) => {
        watching.abort();
        if (status.state !== "closed" || status.reason === "left") return;
        if (status.reason === "ended") void say({ name });
        watch();
      },
      party.signal,
    );
  }

  function heard(news: DoorState): void {
    const isInIt = party && !wanted && news.joinId === state?.joinId;
    state = news;
    if (!news.joinId) void say({ name: news.name });
    else if (!isInIt) enter(news.name, news.joinId);
  }

  function failed(problem: string, isFinal: boolean): void {
    // A party that is still on has its own overlay, with the way back into it.
    if (!party || wanted) void say({ name: state?.name, problem, isFinal });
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
