/** The first and smallest script of both pages. It runs before any polyfill. */
import { isDoor } from "@romp/shared/protocol/invite";
import { startLanguage } from "../net/page-language.ts";
import { PlayerMemory } from "../net/player-memory.ts";
import { reserveEarly } from "../net/seat-request.ts";
import { joinIdInAddress } from "../net/server-address.ts";
// Built apart, as a worker is. Otherwise the helpers that it shares would be one more file for every browser.
import polyfillsUrl from "./polyfills.ts?worker&url";

const WAIT_FOR_SEAT_MS = 1000;

/** Does nothing in a browser that is too old, which is then showing the page's notice about it. */
export async function startPage(loadMain: () => Promise<unknown>): Promise<void> {
  const notice = document.getElementById("too-old");
  // Not by the notice's style, which may not apply yet while other stylesheets are loading.
  if (notice && !CSS.supports(notice.dataset.unless ?? "")) return;
  notice?.remove();
  startLanguage();

  // A phone asks for a seat while the rest is still downloading.
  const joinId = joinIdInAddress();
  const reserving = joinId && !isDoor(joinId) && reserveEarly(new PlayerMemory().entryTo(joinId));

  // Every browser that has these two has all that polyfills.ts adds.
  if (!("withResolvers" in Promise && "Segmenter" in Intl)) await import(/* @vite-ignore */ polyfillsUrl);
  // With the answer in hand the socket opens first, and shakes hands while the page is being built.
  await Promise.race([reserving, new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SEAT_MS))]);
  await loadMain();
}
