import type { DisplayLink } from "../net/display-link.ts";

const FOUND_MS = 2000;
/** How much larger a hero is drawn while it is pointed out. */
export const FOUND_SCALE = 1.5;

/** `pointOut` gives a function that undoes it. Asking again only makes it last, so that nothing can be made to flash. */
export function onFindMe(link: DisplayLink, signal: AbortSignal, pointOut: (playerId: string) => () => void): void {
  const shown = new Map<string, { undo(): void; timer: number }>();
  link.on(
    "input:find_me",
    ({ playerId }) => {
      const before = shown.get(playerId);
      clearTimeout(before?.timer);
      const undo = before?.undo ?? pointOut(playerId);
      const timer = window.setTimeout(() => shown.delete(playerId) && undo(), FOUND_MS);
      shown.set(playerId, { undo, timer });
    },
    signal,
  );
}
