import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { phoneWords } from "../words/phone.ts";

/** Where a phone shows a Cup's vote, card and finale. Their code loads once the first round is under way. */
export function cupPanel(link: PhoneLink, page: HTMLElement, signal: AbortSignal): HTMLElement {
  const panel = el("div", { className: "cup-panel" });
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  let finale: ServerMessages["cup:over"] | null = null;
  const keepFinale = (message: typeof finale): void => {
    finale = message;
  };
  link.on("cup:over", keepFinale, signal);
  watchLobby(
    link,
    waiting.signal,
    ({ cup }) => cup !== null && cup.stage !== "opening",
    (isUnderWay) => {
      if (!isUnderWay) return;
      waiting.abort();
      import("./cup/follow-cup.ts").then(
        ({ followCup }) => followCup({ link, page, panel, signal }, finale),
        () => toast(phoneWords.cupFailed()),
      );
    },
  );
  const unclocked = new AbortController();
  signal.addEventListener("abort", () => unclocked.abort());
  watchLobby(
    link,
    unclocked.signal,
    ({ clockPlan, clock }) => Boolean(clockPlan ?? clock),
    (isByTheClock) => {
      if (!isByTheClock) return;
      unclocked.abort();
      import("./clock/follow-clock.ts").then(
        ({ followClock }) => followClock(link, page, panel, signal),
        () => toast(phoneWords.cupFailed()),
      );
    },
  );
  return panel;
}
