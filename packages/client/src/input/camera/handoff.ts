import { chosenLanguageQuery } from "../../net/page-language.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { joinIdInAddress } from "../../net/server-address.ts";
import { tabStorage } from "../../net/storage.ts";

/** The ways of playing that need a secure page. */
const SENSED = ["camera", "motion"] as const;

export type Controls = (typeof SENSED)[number] | "touch";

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
  location.assign(
    `${origin}/play/${joinIdInAddress() ?? link.joinId}${chosenLanguageQuery()}#${new URLSearchParams({ controls, ...(handover && { handover }) })}`,
  );
}

/**
 * Takes in a player who arrives by `handOff`. Gives the controls that this tab opens with, as it also does on reload.
 * Anyone can write a link, so nothing in it is stored but the choice of controls.
 */
export function adoptHandoff(link: PhoneLink): Controls {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (fields.has("controls")) {
    link.handover = fields.get("handover")?.match(/^[\w-]{1,128}$/)?.[0];
    rememberControls(link.sessionId, SENSED.find((each) => each === fields.get("controls")) ?? "touch");
    // Not sooner, since a phone that has to install the certificate first reloads this page.
    link.on("session:joined", () => history.replaceState(history.state, "", location.pathname + location.search));
  }
  return SENSED.find((each) => tabStorage.getItem(`romp:${each}`) === link.sessionId) ?? "touch";
}

export function rememberControls(sessionId: string, controls: Controls): void {
  for (const each of SENSED) tabStorage.removeItem(`romp:${each}`);
  if (controls !== "touch") tabStorage.setItem(`romp:${controls}`, sessionId);
}
