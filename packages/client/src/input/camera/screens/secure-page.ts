import { HTTPS_INFO_PATH, type HttpsInfo } from "@romp/shared/protocol/https-info";
import { api } from "../../../net/api.ts";
import type { PhoneLink } from "../../../net/phone-link.ts";
import { fill } from "../../../ui/dom.ts";
import { button } from "../../../ui/widgets.ts";
import { handOff } from "../handoff.ts";
import { PAST_THE_WARNING } from "./browser-steps.ts";
import { card, steps } from "./card.ts";

const WHY = "Browsers give the camera only to secure (HTTPS) pages.";
const PRIVACY = "No picture ever leaves your phone.";

/** On plain HTTP: says why there is no camera here, and takes the player and their seat to where there is one. */
export async function offerSecurePage(
  root: HTMLElement,
  link: PhoneLink,
  useTouch: () => void,
  signal: AbortSignal,
): Promise<void> {
  const info = await api<HttpsInfo>(HTTPS_INFO_PATH).catch((error: Error) => error);
  if (signal.aborted) return;
  if (info instanceof Error) {
    const retry = button("Try again", () => offerSecurePage(root, link, useTouch, signal), "main");
    return fill(root, card("Can't reach the party", [info.message], [retry, button("Use touch", useTouch)]));
  }
  const { secureOrigin, warning } = info;
  if (!secureOrigin) {
    const advice = "This server has HTTPS turned off. Whoever runs it can turn it on with HTTPS_PORT.";
    return fill(root, card("No camera at this party", [WHY, advice], [button("Use touch", useTouch, "main")]));
  }

  const move = (): void => void handOff(link, secureOrigin, "camera");
  const actions = [button("Open the secure page", move, "main"), button("Use touch", useTouch)];
  if (!warning) return fill(root, card("One more tap", [`${WHY} Your seat comes with you.`, PRIVACY], actions));
  const reason = `${WHY} Ours is on the party's own computer, which your browser has never met.`;
  const walk = steps(
    "Your browser will say the connection is *not private*. That's expected.",
    PAST_THE_WARNING,
    "*Allow* the camera. Your seat comes with you.",
  );
  fill(root, card("A warning is coming", [reason, walk, PRIVACY], actions));
}
