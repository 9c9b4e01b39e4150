import { rememberControls } from "../../input/camera/handoff.ts";
import { card } from "../../input/camera/screens/card.ts";
import { explainRefusedSocket } from "../../input/camera/screens/refused-socket.ts";
import { offerSecurePage } from "../../input/camera/screens/secure-page.ts";
import { askForSensor } from "../../input/motion/sensor.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { words } from "../../words/motion.ts";
import { phoneWords } from "../../words/phone.ts";

export interface SetUpContext {
  link: PhoneLink;
  /** Aborts when motion mode goes. */
  signal: AbortSignal;
  useTouch(): void;
}

/** Covers the page until `close` is called. Meanwhile a game does not start without this player. */
function openCover({ link, signal, useTouch }: SetUpContext): { cover: HTMLElement; close(): void } {
  const cover = el("dialog", { className: "camera-dialog", ariaLabel: words.startTitle(), oncancel: useTouch });
  const close = (): void => {
    if (cover.isConnected) link.send("set_setting_up", { settingUp: false });
    cover.remove();
  };
  if (link.slot?.ready) link.send("set_ready", { ready: false });
  link.send("set_setting_up", { settingUp: true });
  document.body.append(cover);
  cover.showModal();
  signal.addEventListener("abort", close);
  return { cover, close };
}

/** Gets a secure page and the player's leave, and then calls `onAllowed`. */
export async function setUpMotion(context: SetUpContext, onAllowed: () => void): Promise<void> {
  const { link, signal, useTouch } = context;
  if (signal.aborted) return;
  if (!isSecureContext) {
    const need = { controls: "motion", picture: "phone", reasons: words } as const;
    return offerSecurePage(openCover(context).cover, link, useTouch, signal, need);
  }
  rememberControls(link.sessionId, "motion");
  signal.addEventListener("abort", () => rememberControls(link.sessionId, "touch"));
  explainRefusedSocket(link, signal);

  const settle = (isAllowed: boolean): void => {
    if (signal.aborted) return;
    if (isAllowed) return onAllowed();
    useTouch();
    toast(words.denied());
  };
  const answer = await askForSensor();
  if (answer !== "needs_tap" || signal.aborted) return settle(answer === "granted");

  // The tap that chose motion is too long ago, or was on the page before this one.
  const { cover, close } = openCover(context);
  const ask = async (): Promise<void> => {
    start.disabled = true;
    const isAllowed = (await askForSensor()) === "granted";
    close();
    settle(isAllowed);
  };
  const start = button(words.start(), ask, "main");
  const actions = [start, button(phoneWords.useTouch(), useTouch)];
  fill(cover, card(words.startTitle(), [words.startAdvice(), words.privacy()], actions, "phone"));
}
