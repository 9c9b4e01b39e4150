import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { Unreached } from "./unreached.ts";

/** Empty until no phone has come for a minute. It then offers the usual causes, until someone comes or hides them. */
export function offerCauses(link: DisplayLink): HTMLElement {
  const place = el("div", { className: "usual-causes-place", role: "status" });
  const life = new AbortController();
  let isWanted = false;

  const unreached = new Unreached(async (isOverdue) => {
    isWanted = isOverdue;
    // Advice that will not load is not worth an error on the screen.
    const card = isOverdue ? await import("./usual-causes.ts").catch(() => null) : null;
    fill(place, isWanted && card && link.invite && card.usualCauses(link.invite, hideForGood));
  });

  function hideForGood(): void {
    life.abort();
    place.remove();
  }

  function hear(): void {
    const joinUrl = link.status.state === "online" && link.invite?.joinUrl;
    if (link.lobby) unreached.hear(link.lobby, joinUrl ? new URL(joinUrl).origin : null);
  }

  for (const news of ["lobby_update", "session:created", "status"] as const) link.on(news, hear, life.signal);
  return place;
}
