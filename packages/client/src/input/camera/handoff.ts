import type { PhoneLink } from "../../net/phone-link.ts";
import { tabStorage } from "../../net/storage.ts";

/** The ways of playing that need a secure page. */
const SENSED = ["camera", "motion"] as const;

export type Controls = (typeof SENSED)[number] | "touch";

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
