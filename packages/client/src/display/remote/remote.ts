import type { DisplayLink } from "../../net/display-link.ts";
import { frontmost } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import type { PadPlayers } from "../pads/pad-players.ts";
import { FocusRing } from "./focus-ring.ts";
import type { Direction } from "./neighbours.ts";

type RemoteKey = Direction | "ok" | "back";

const KEYS: Record<string, RemoteKey> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Enter: "ok",
  Escape: "back",
  GoBack: "back",
  BrowserBack: "back",
};
/** LG's and Samsung's Back, which have no standard name. */
const BACK_KEY_CODES = [461, 10009];
/** A ring that has been forgotten gives the keys back to the players. */
const FORGOTTEN_AFTER_MS = 15_000;

function remoteKeyOf({ key, keyCode, ctrlKey, metaKey, altKey }: KeyboardEvent): RemoteKey | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return BACK_KEY_CODES.includes(keyCode) ? "back" : KEYS[key];
}

/** In a text field these move the caret, or call up a TV's own keyboard. Up and down still lead out of it. */
function isForTyping(key: RemoteKey, target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === "text" && ["left", "right", "ok"].includes(key);
}

/**
 * Lets arrows, OK and Back work every control. They are also a keyboard player's keys, so they are taken only in a
 * dialog or while the ring shows. Back calls up the ring, as does an arrow that is nobody's.
 */
export function steerByRemote(link: DisplayLink, pads: PadPlayers, signal: AbortSignal): void {
  const ring = new FocusRing();
  let forgetting: ReturnType<typeof setTimeout> | undefined;

  /** False leaves the key to the players. */
  function use(key: RemoteKey, isRepeat: boolean): boolean {
    const dialog = frontmost().closest("dialog");
    const isSteering = ring.isShown || dialog !== null;
    if (key === "back") {
      if (isRepeat) return true;
      if (dialog?.getAttribute("closedby") === "any") dialog.close();
      else if (ring.isShown && !dialog) ring.hide();
      else ring.show();
    } else if (!isSteering) {
      if (key === "ok" || isRepeat || pads.areArrowsTaken) return false;
      ring.show("[data-first-stop]");
    } else if (key !== "ok") ring.move(key);
    else if (!isRepeat) ring.control?.click();
    return true;
  }

  const press = (event: KeyboardEvent): void => {
    const key = remoteKeyOf(event);
    if (!key || isForTyping(key, event.target) || !use(key, event.repeat)) return;
    event.preventDefault();
    clearTimeout(forgetting);
    forgetting = setTimeout(() => frontmost() === document.body && ring.hide(), FORGOTTEN_AFTER_MS);
  };
  addEventListener("keydown", press, { capture: true, signal });
  addEventListener("pointerdown", () => ring.hide(), { signal });
  // A game must start with the arrows in its player's hands.
  watchLobby(
    link,
    signal,
    ({ phase }) => phase,
    () => ring.hide(),
  );
}
