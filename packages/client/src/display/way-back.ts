import { heroPortrait } from "../kit/heroes/portrait.ts";
import type { DisplayLink, Place } from "../net/display-link.ts";
import { reserve } from "../net/reservation.ts";
import { deviceStorage } from "../net/storage.ts";
import { el } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { displayWords } from "../words/display.ts";
import "../ui/link-overlay.css";

/**
 * The latest party that this browser started and someone joined, even if all have dozed off since.
 * Unlike a tab's own place, it outlives the tab.
 */
const STORAGE_KEY = "romp:last-party";

const lastParty = (): Place | null => JSON.parse(deviceStorage.getItem(STORAGE_KEY) ?? "null");

function rememberParties(link: DisplayLink): void {
  let noted = "";
  const note = (): void => {
    const { place, lobby } = link;
    if (!place?.displayToken || !lobby) return;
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
    dialog.remove();
    action();
  };
  const dialog = el(
    "dialog",
    { className: "link-overlay", attributes: { "aria-labelledby": "way-back", closedby: "none" } },
    heroPortrait("zip", 180, "idle"),
    el("h2", { id: "way-back" }, displayWords.stillOnTitle()),
    el("p", {}, displayWords.stillOn()),
    button(displayWords.goBack(), answer(goBack), "main"),
    button(displayWords.newParty(), answer(startAfresh)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** Connects. A new tab first offers the party that an earlier one left running. */
export async function connectOrOfferWayBack(link: DisplayLink): Promise<void> {
  rememberParties(link);
  const last = link.place ? null : lastParty();
  if (!last) return link.connect();
  const startAfresh = (): void => {
    deviceStorage.removeItem(STORAGE_KEY);
    link.connect();
  };
  if (await isRunning(last)) offer(() => link.returnTo(last), startAfresh);
  else startAfresh();
}
