import type { Move } from "@romp/shared/input/moves";
import type { BodyInput } from "../../net/body-input.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { button } from "../../ui/widgets.ts";
import { words } from "../../words/camera.ts";
import { PoseClassifier } from "./classifier/pose-classifier.ts";
import { watchForFreeze } from "./freeze.ts";
import { rememberControls } from "./handoff.ts";
import { card } from "./screens/card.ts";
import { liveScreen } from "./screens/live.ts";
import { explainRefusedSocket } from "./screens/refused-socket.ts";
import { offerSecurePage } from "./screens/secure-page.ts";
import { Steering } from "./steering.ts";
import { track } from "./tracking.ts";
import { TROUBLES, Trouble } from "./trouble.ts";

interface CameraContext {
  link: PhoneLink;
  body: BodyInput;
  /** Aborts when camera mode goes, which turns the camera off. */
  signal: AbortSignal;
  /** What the game being played, or practised, reads. It is asked for every picture. */
  moves(): readonly Move[];
  /** While the page keeps anything in this, it covers the mirror, large enough to read from across the room. */
  panel: HTMLElement;
  useTouch(): void;
  /** Shown over the picture to a player who has no hero yet. */
  heroPicker(signal: AbortSignal): HTMLElement;
}

/** Playing by body, in every phase: from the reason for a second page to the rematch. */
export function mountCameraMode(root: HTMLElement, context: CameraContext): void {
  const { link, signal, useTouch } = context;
  // Setting up takes a while, and the race must not leave without them.
  if (link.slot?.ready) link.send("set_ready", { ready: false });
  link.send("set_setting_up", { settingUp: true });
  signal.addEventListener("abort", () => link.send("set_setting_up", { settingUp: false }));
  if (!isSecureContext) {
    void offerSecurePage(root, link, useTouch, signal);
    return;
  }
  rememberControls(link.sessionId, "camera");
  signal.addEventListener("abort", () => rememberControls(link.sessionId, "touch"));
  explainRefusedSocket(link, signal);
  void play(root, context);
}

async function play(root: HTMLElement, context: CameraContext): Promise<void> {
  const { link, body, moves, panel, useTouch, heroPicker } = context;
  const attempt = new AbortController();
  const { signal } = attempt;
  context.signal.addEventListener("abort", () => attempt.abort(), { signal });

  const classifier = new PoseClassifier();
  const steering = new Steering(link, body, moves, signal);
  // When it is someone else's turn, their body is measured afresh, and again if they come to the phone to say so.
  watchLobby(
    link,
    signal,
    () => link.slot?.turnState !== "settled" && [link.slot?.personId, link.slot?.turnState],
    (turn) => turn && classifier.recalibrate(),
  );
  const restart = (): void => {
    attempt.abort();
    void play(root, context);
  };
  const screen = liveScreen({ link, steering, panel, signal, useTouch, heroPicker, classifier, restart });
  fill(root, screen.element);
  let frozen: boolean | null = null;
  const onFreeze = (isFrozen: boolean): void => {
    frozen = isFrozen;
    screen.showFrozen(isFrozen);
  };
  try {
    for await (const { reading, player } of track(screen.video, classifier, screen.showLoading, signal)) {
      if (frozen === null) watchForFreeze(screen.video, onFreeze, signal);
      frozen ??= false;
      // With no readings the steering lets go, so a plank caught in the picture does not fly on.
      if (frozen) continue;
      classifier.moves = steering.moves;
      steering.follow(reading);
      screen.show(reading, player);
    }
  } catch (error) {
    if (signal.aborted) return;
    attempt.abort();
    console.warn(error);
    const { title, advice } = TROUBLES[error instanceof Trouble ? error.kind : "model"];
    const retry = button(words.tryAgain(), () => play(root, context));
    fill(root, card(title(), [advice(), words.seatKept()], [button(words.useTouch(), useTouch, "main"), retry]));
  }
}
