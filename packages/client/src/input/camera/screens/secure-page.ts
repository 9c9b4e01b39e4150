import { HTTPS_INFO_PATH, type HttpsInfo } from "@romp/shared/protocol/https-info";
import { api } from "../../../net/api.ts";
import type { PhoneLink } from "../../../net/phone-link.ts";
import { type Child, fill } from "../../../ui/dom.ts";
import type { IconName } from "../../../ui/icon.ts";
import { button } from "../../../ui/widgets.ts";
import { words } from "../../../words/camera.ts";
import type { Controls } from "../handoff.ts";
import { stepPastTheWarning } from "./browser-steps.ts";
import { card, steps } from "./card.ts";
import { handOff } from "./hand-off.ts";

type Reason = "whySecure" | "privacy" | "httpsOffTitle" | "oneMoreTap" | "warningReason" | "stepAllow";

/** What the secure page is wanted for, and how to say so. */
interface Need {
  controls: Controls;
  picture: IconName;
  reasons: Record<Reason, () => string>;
}

/** On plain HTTP: says why there is no camera or sensor here, and takes the player and their seat to where there is. */
export async function offerSecurePage(
  root: HTMLElement,
  link: PhoneLink,
  useTouch: () => void,
  signal: AbortSignal,
  need: Need = { controls: "camera", picture: "camera", reasons: words },
): Promise<void> {
  const { controls, picture, reasons } = need;
  const show = (title: string, contents: Child[], actions: HTMLElement[]): void =>
    fill(root, card(title, contents, actions, picture));
  const info = await api<HttpsInfo>(HTTPS_INFO_PATH).catch((error: Error) => error);
  if (signal.aborted) return;
  if (info instanceof Error) {
    const retry = button(words.tryAgain(), () => offerSecurePage(root, link, useTouch, signal, need), "main");
    return show(words.unreachableTitle(), [info.message], [retry, button(words.useTouch(), useTouch)]);
  }
  const { secureOrigin, warning } = info;
  if (!secureOrigin) {
    const why = [reasons.whySecure(), words.httpsOffAdvice()];
    return show(reasons.httpsOffTitle(), why, [button(words.useTouch(), useTouch, "main")]);
  }

  const move = (): void => void handOff(link, secureOrigin, controls);
  const actions = [button(words.openSecure(), move, "main"), button(words.useTouch(), useTouch)];
  if (!warning) return show(words.oneMoreTapTitle(), [reasons.oneMoreTap(), reasons.privacy()], actions);
  const walk = steps(words.stepWarning(), stepPastTheWarning(navigator), reasons.stepAllow());
  show(words.warningTitle(), [reasons.warningReason(), walk, reasons.privacy()], actions);
}
