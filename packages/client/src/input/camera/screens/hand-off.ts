import { chosenLanguageQuery } from "../../../net/page-language.ts";
import type { PhoneLink } from "../../../net/phone-link.ts";
import { joinIdInAddress } from "../../../net/server-address.ts";
import type { Controls } from "../handoff.ts";

/** Without a connection there is no handover, and the other origin goes by what it remembers. */
function requestHandover(link: PhoneLink): Promise<string | undefined> {
  const waiting = new AbortController();
  return new Promise<string | undefined>((resolve) => {
    if (link.status.state !== "online") resolve(undefined);
    link.on("handover", ({ handover }) => resolve(handover), waiting.signal);
    link.on("status", () => resolve(undefined), waiting.signal);
    link.send("request_handover");
  }).finally(() => waiting.abort());
}

/**
 * Takes this seat to another origin, which cannot see this one's storage.
 * The handover rides in the fragment, which a browser sends to no server and so to no log.
 */
export async function handOff(link: PhoneLink, origin: string, controls: Controls): Promise<void> {
  const handover = await requestHandover(link);
  const fragment = new URLSearchParams({ controls, ...(handover && { handover }) });
  // A far-away friend has this page in a frame, and the game beside it must move too.
  const [page, path] = frameElement?.matches(".controls") ? [parent, "far"] : [window, "play"];
  page.location.assign(`${origin}/${path}/${joinIdInAddress() ?? link.joinId}${chosenLanguageQuery()}#${fragment}`);
}
