import { CHEERS, type Cheer, cheerGapMs } from "@romp/shared/protocol/audience";
import type { PhoneLink } from "../../net/phone-link.ts";
import { cheerPicture } from "../../ui/cheer-picture.ts";
import { el } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { audienceWords } from "../../words/audience.ts";

/** Every tap is felt and seen here. Those that come too fast to count are not sent. */
export function cheerBar(link: PhoneLink): HTMLElement {
  let sentAtMs = Number.NEGATIVE_INFINITY;
  const cheer = (kind: Cheer, picture: Element): void => {
    buzz("step");
    if (!prefersReducedMotion()) picture.animate({ transform: ["scale(1.4)", "none"] }, 250);
    if (performance.now() - sentAtMs < cheerGapMs(link.audienceLobby?.audience ?? 0)) return;
    sentAtMs = performance.now();
    link.send("audience:cheer", { kind });
  };
  const buttons = CHEERS.map((kind) => {
    const picture = cheerPicture(kind);
    const label = el("span", {}, audienceWords.cheer({ kind }));
    return el(
      "button",
      { type: "button", className: "ui-button", onclick: () => cheer(kind, picture) },
      picture,
      label,
    );
  });
  return el("div", { className: "audience-cheers", role: "group", ariaLabel: audienceWords.cheers() }, ...buttons);
}
