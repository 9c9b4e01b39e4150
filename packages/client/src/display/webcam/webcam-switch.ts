import { gameClient } from "../../games/offer.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { tabStorage } from "../../net/storage.ts";
import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { toast } from "../../ui/toast.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { button } from "../../ui/widgets.ts";
import { webcamWords } from "../../words/webcam.ts";
import "./webcam-switch.css";

/** Is in the tab's storage while its camera is on. */
const WEBCAM_KEY = "romp:webcam";

/** "Use this camera". Nothing else of the camera is loaded until it is pressed, or was on before a reload. */
export function webcamSwitch(link: DisplayLink, signal: AbortSignal): HTMLElement {
  let life: AbortController | null = null;
  const use = button(icon("camera"), () => void turnOn());
  use.append(webcamWords.use());
  use.classList.add("webcam-use");
  // A clicked button that kept the focus would take Enter and Space from the keyboard's player.
  const root = el("div", { className: "frame webcam", onmousedown: (event) => event.preventDefault() }, use);

  function turnOff(): void {
    life?.abort();
    life = null;
    tabStorage.removeItem(WEBCAM_KEY);
    root.classList.remove("on");
  }

  async function turnOn(): Promise<void> {
    if (life) return;
    life = new AbortController();
    const context = { link, root, turnOff, signal: life.signal };
    tabStorage.setItem(WEBCAM_KEY, "on");
    root.classList.add("on");
    const loaded = await import("./webcam-mode.ts").catch(() => toast(webcamWords.notLoaded()));
    if (!loaded) turnOff();
    else if (!context.signal.aborted) loaded.mountWebcamMode(context);
  }

  watchLobby(
    link,
    signal,
    ({ game, phase, cup }) => ({
      // A world is walked with a stick, which a body does not have.
      isPlayable: !gameClient(game)?.needsWorld,
      isLobby: (phase === "lobby" || phase === "countdown") && cup?.stage !== "card",
    }),
    ({ isPlayable, isLobby }) => {
      root.classList.toggle("in-lobby", isLobby && isPlayable);
      if (!isPlayable) turnOff();
      else if (tabStorage.getItem(WEBCAM_KEY)) void turnOn();
    },
  );
  return root;
}
