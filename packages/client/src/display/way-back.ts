import { showNoticePage } from "../kit/heroes/notice-page.ts";
import type { DisplayLink, Place } from "../net/display-link.ts";
import { reserve } from "../net/reservation.ts";
import { roomKey } from "../net/room-key.ts";
import { deviceStorage } from "../net/storage.ts";
import { button } from "../ui/widgets.ts";
import { displayWords } from "../words/display.ts";

/**
 * The latest party that this browser started and someone joined, even if all have dozed off since.
 * Unlike a tab's own place, it outlives the tab.
 */
const STORAGE_KEY = "romp:last-party";

const PHONE = "(pointer: coarse) and (max-width: 600px), (pointer: coarse) and (max-height: 500px)";

const lastParty = (): Place | null => JSON.parse(deviceStorage.getItem(STORAGE_KEY) ?? "null");

function rememberParties(link: DisplayLink): void {
  let noted = "";
  const note = (): void => {
    const { place, lobby } = link;
    if (!place?.displayToken || !lobby) return;
    // The way back to a room is its bookmark. Whoever uses this computer next may be a pupil.
    if (lobby.roomName) {
      if (lastParty()?.sessionId === place.sessionId) deviceStorage.removeItem(STORAGE_KEY);
      return;
    }
    const kept = JSON.stringify(place);
    if (kept === noted || !lobby.slots.some(({ playerId, bot }) => playerId && !bot)) return;
    noted = kept;
    deviceStorage.setItem(STORAGE_KEY, kept);
  };
  link.on("session:created", note);
  link.on("lobby_update", note);
}

/** Asks for a place and leaves it unused, which disturbs nobody: another tab may be showing that party. */
async function isRunning({ sessionId, displayToken }: Place): Promise<boolean> {
  return reserve({ type: "display:join", data: { sessionId, displayToken } }).then(
    () => true,
    () => false,
  );
}

function offer(goBack: () => void, startAfresh: () => void): void {
  const answer = (action: () => void) => (): void => {
    page.remove();
    action();
  };
  const back = button(displayWords.goBack(), answer(goBack), "main");
  const page = showNoticePage(
    displayWords.stillOnTitle(),
    displayWords.stillOn(),
    back,
    button(displayWords.newParty(), answer(startAfresh)),
  );
  back.focus();
}

/** Connects. A new tab first offers the party that an earlier one left running. */
export async function connectOrOfferWayBack(link: DisplayLink): Promise<void> {
  rememberParties(link);
  const key = link.place ? undefined : roomKey();
  if (key && matchMedia(PHONE).matches) await (await import("./room/bookmark-on-phone.ts")).askWhatBookmarkIsFor(key);
  const last = link.place || key ? null : lastParty();
  if (!last) return link.connect();
  const startAfresh = (): void => {
    deviceStorage.removeItem(STORAGE_KEY);
    link.connect();
  };
  if (await isRunning(last)) offer(() => link.returnTo(last), startAfresh);
  else startAfresh();
}
