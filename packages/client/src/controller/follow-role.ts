import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { toast } from "../ui/toast.ts";
import { button } from "../ui/widgets.ts";
import { linkWords } from "../words/link.ts";
import { phoneWords } from "../words/phone.ts";

const SEATLESS_PAGES = {
  audience: async () => (await import("./audience/audience-page.ts")).audiencePage,
  adult: async () => (await import("./adult-page.ts")).adultPage,
};

/** Shows the controller while this phone has a seat, and otherwise the audience's page or an adult's. Those load late. */
export function followRole(
  link: PhoneLink,
  showController: (signal: AbortSignal, isFirst: boolean) => void,
  onLeave: () => void,
  pageSignal: AbortSignal,
): void {
  let life = new AbortController();
  let shown = "player";
  pageSignal.addEventListener("abort", () => life.abort());

  async function showSeatless(role: keyof typeof SEATLESS_PAGES, signal: AbortSignal): Promise<void> {
    const page = await SEATLESS_PAGES[role]().then(
      (build) => build(link, onLeave, signal),
      // A browser remembers a failed import, and the place in the queue outlives a reload.
      () =>
        el(
          "main",
          {},
          button(linkWords.tryAgain(), () => location.reload(), "main"),
        ),
    );
    if (signal.aborted) return;
    document.body.prepend(page);
    signal.addEventListener("abort", () => page.remove());
  }

  const follow = (): void => {
    const role = link.isAudience ? "audience" : link.isInCharge ? "adult" : "player";
    if (role === shown) return;
    shown = role;
    life.abort();
    life = new AbortController();
    if (role !== "player") return void showSeatless(role, life.signal);
    showController(life.signal, false);
    toast(phoneWords.seated());
    buzz("fanfare");
  };
  link.on("session:joined", follow, pageSignal);
  showController(life.signal, true);
}
