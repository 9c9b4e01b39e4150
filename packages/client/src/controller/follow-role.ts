import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { toast } from "../ui/toast.ts";
import { button } from "../ui/widgets.ts";
import { linkWords } from "../words/link.ts";
import { phoneWords } from "../words/phone.ts";

/** Shows the controller while this phone has a seat, and the audience's page while it has none. That one loads late. */
export function followRole(
  link: PhoneLink,
  showController: (signal: AbortSignal, isFirst: boolean) => void,
  onLeave: () => void,
  pageSignal: AbortSignal,
): void {
  let life = new AbortController();
  let wasAudience = false;
  pageSignal.addEventListener("abort", () => life.abort());

  async function showAudience(signal: AbortSignal): Promise<void> {
    const page = await import("./audience/audience-page.ts").then(
      ({ audiencePage }) => audiencePage(link, onLeave, signal),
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
    if (link.isAudience === wasAudience) return;
    wasAudience = link.isAudience;
    life.abort();
    life = new AbortController();
    if (link.isAudience) return void showAudience(life.signal);
    showController(life.signal, false);
    toast(phoneWords.seated());
    buzz("fanfare");
  };
  link.on("session:joined", follow, pageSignal);
  showController(life.signal, true);
}
