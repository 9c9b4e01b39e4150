import { HTTPS_INFO_PATH, type HttpsInfo } from "@romp/shared/protocol/https-info";
import { api } from "../../../net/api.ts";
import type { PhoneLink } from "../../../net/phone-link.ts";
import { fill } from "../../../ui/dom.ts";
import { button } from "../../../ui/widgets.ts";
import { words } from "../../../words/camera.ts";
import { handOff } from "../handoff.ts";
import { stepPastTheWarning } from "./browser-steps.ts";
import { card, steps } from "./card.ts";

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
    const retry = button(words.tryAgain(), () => offerSecurePage(root, link, useTouch, signal), "main");
    return fill(root, card(words.unreachableTitle(), [info.message], [retry, button(words.useTouch(), useTouch)]));
  }
  const { secureOrigin, warning } = info;
  if (!secureOrigin) {
    const advice = words.httpsOffAdvice();
    return fill(
      root,
      card(words.httpsOffTitle(), [words.whySecure(), advice], [button(words.useTouch(), useTouch, "main")]),
    );
  }

  const move = (): void => void handOff(link, secureOrigin, "camera");
  const actions = [button(words.openSecure(), move, "main"), button(words.useTouch(), useTouch)];
  if (!warning) return fill(root, card(words.oneMoreTapTitle(), [words.oneMoreTap(), words.privacy()], actions));
  const walk = steps(words.stepWarning(), stepPastTheWarning(navigator), words.stepAllow());
  fill(root, card(words.warningTitle(), [words.warningReason(), walk, words.privacy()], actions));
}
