/** The secret of a saved room's bookmark, as one tab holds it. This runs before any polyfill. */
import { BASE_PATH } from "./server-address.ts";
import { tabStorage } from "./storage.ts";

/** Not the device's storage: the next person at a shared computer must not find the room there. */
const STORAGE_KEY = "romp:room-key";
/** It pushes the key past the end of an address bar, which may be on a projector. No key has a zero. */
const PADDING = "0".repeat(320);

export const roomKey = (): string | undefined => tabStorage.getItem(STORAGE_KEY) ?? undefined;

export function holdRoomKey(key: string | undefined): void {
  if (key) tabStorage.setItem(STORAGE_KEY, key);
  else tabStorage.removeItem(STORAGE_KEY);
}

/** The key is in the fragment, which a browser puts in no request and no Referer. */
export const bookmarkOf = (key: string): string => `${location.origin}${BASE_PATH}/#room=${PADDING}${key}`;

let hasTaken = false;

/** Moves a bookmark's key out of the address. Says whether this page has been given one. */
export function takeBookmark(): boolean {
  const found = /^#room=0*([a-z\d]{0,128})/.exec(location.hash);
  if (!found) return hasTaken;
  // One that was cut short in passing must be refused, and not start an ordinary party.
  holdRoomKey(found[1] || "0");
  history.replaceState(null, "", location.pathname + location.search);
  hasTaken = true;
  return true;
}
