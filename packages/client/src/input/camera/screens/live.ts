import type { PhoneLink } from "../../../net/phone-link.ts";
import { tabStorage } from "../../../net/storage.ts";
import { el, fill, measure } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icon.ts";
import { earnedText, ownHeadline } from "../../../ui/verdict.ts";
import { watchLobby } from "../../../ui/watch-lobby.ts";
import { button } from "../../../ui/widgets.ts";
import { words } from "../../../words/camera.ts";
import type { PoseClassifier } from "../classifier/pose-classifier.ts";
import { NO_READING, type PoseReading } from "../classifier/reading.ts";
import type { Skeleton } from "../classifier/skeleton.ts";
import { FramePace } from "../frame-pace.ts";
import { type Guidance, guidanceFor } from "../guidance.ts";
import type { Steering } from "../steering.ts";
import type { Loading } from "../tracking.ts";
import { loadingPanel } from "./loading.ts";
import { mirror } from "./mirror.ts";
import { moveLights } from "./move-lights.ts";
import "./live.css";

const SEATED_CHOSEN = "romp:seated";

interface LiveContext {
  link: PhoneLink;
  steering: Steering;
  heroPicker(signal: AbortSignal): HTMLElement;
  panel: HTMLElement;
  signal: AbortSignal;
  classifier: Pick<PoseClassifier, "recalibrate" | "chooseSeated">;
  restart(): void;
  useTouch(): void;
}

interface LiveScreen {
  element: HTMLElement;
  video: HTMLVideoElement;
  showLoading(loading: Loading): void;
  showFrozen(frozen: boolean): void;
  show(reading: PoseReading, player: Skeleton | null): void;
}

/** The screen of a phone propped up across the room: a mirror, and a sign large enough to read from there. */
export function liveScreen(context: LiveContext): LiveScreen {
  const { link, steering, signal } = context;
  const picture = mirror();
  const loading = loadingPanel();
  const lights = moveLights();
  const message = el("p", { role: "status" });
  const sign = el("div", { className: "camera-sign" }, message);
  measure(sign);
  const pace = new FramePace();
  const slow = el("p", { className: "camera-slow", hidden: true }, words.slow());
  const seatedMoves = el("p", { className: "camera-slow", hidden: true }, words.seatedMoves());
  const restart = button(words.restart(), context.restart, "main");
  const thaw = el("div", { className: "camera-frozen", hidden: true }, restart);
  const say = ({ text, tone, progress = 0 }: Guidance): void => {
    element.dataset.tone = tone;
    sign.style.setProperty("--progress", progress.toFixed(2));
    // A screen reader repeats a status whenever it is written.
    if (message.textContent !== text) message.textContent = text;
  };
  context.panel.classList.add("camera-panel");
  const parts = [
    context.panel,
    sign,
    loading.element,
    picture.element,
    slow,
    seatedMoves,
    thaw,
    scoreboard(context),
    lights.element,
  ];
  parts.push(tools(context), heroStep(context));
  const element = el("div", { className: "camera-live", dataset: { status: "loading" } }, ...parts);

  let verdict: string | null = null;
  link.on(
    "game:over",
    ({ standings }) => {
      const own = standings.find(({ playerId }) => playerId === link.playerId);
      verdict = own ? ownHeadline(standings, own) : null;
    },
    signal,
  );
  return {
    element,
    video: picture.video,
    showLoading: loading.show,
    showFrozen(frozen): void {
      thaw.hidden = !frozen;
      if (!frozen) return;
      slow.hidden = true;
      picture.draw(null, false);
      lights.show(NO_READING, steering.moves);
      say({ text: words.frozen(), tone: "fix" });
    },
    show(reading, player): void {
      element.dataset.status = reading.status;
      picture.draw(player, reading.status !== "tracking" && !reading.seated);
      const { moves, awaitsHands, asksForVote } = steering;
      lights.show(reading, moves);
      pace.follow(performance.now());
      slow.hidden = !pace.isSlow;
      const { lobby, slot } = link;
      if (!lobby || !slot) return;
      seatedMoves.hidden = !reading.seated || lobby.phase !== "lobby" || !moves.includes("run") || pace.isSlow;
      say(guidanceFor({ reading, moves, lobby, slot, verdict, awaitsHands, asksForVote }));
    },
  };
}

/** Between games: what the last one earned, and the running score. It stays while the sign asks for other things. */
function scoreboard({ link, signal }: LiveContext): HTMLElement {
  const [earned, total] = [el("strong"), el("span")];
  const board = el("p", { className: "camera-score", hidden: true }, earned, " ", total);
  link.on(
    "game:over",
    ({ standings, completed }) => {
      const own = standings.find(({ playerId }) => playerId === link.playerId);
      fill(earned, completed && own && earnedText(own));
    },
    signal,
  );
  watchLobby(
    link,
    signal,
    ({ phase }) => ({ phase, score: link.slot?.score ?? 0 }),
    ({ phase, score }) => {
      earned.hidden = phase !== "results";
      board.hidden = phase === "playing" || (earned.hidden && score === 0);
      fill(total, words.total({ score }));
    },
  );
  return board;
}

function tools({ link, signal, classifier, useTouch }: LiveContext): HTMLElement {
  const ready = button(words.ready(), () => link.send("set_ready", { ready: !link.slot?.ready }), "main");
  ready.classList.add("ready");
  ready.prepend(icon("check"));
  watchLobby(
    link,
    signal,
    ({ phase }) => ({ inPlay: phase === "playing", hasHero: Boolean(link.slot?.heroId), isReady: link.slot?.ready }),
    ({ inPlay, hasHero, isReady }) => {
      ready.hidden = inPlay || !hasHero;
      ready.ariaPressed = String(isReady === true);
    },
  );
  const buttons = [
    button(words.useTouch(), useTouch),
    button(words.recalibrate(), () => classifier.recalibrate()),
    seatedSwitch(classifier),
    ready,
  ];
  return el("div", { className: "camera-tools" }, ...buttons);
}

/** Kept for the tab, so that a reload does not ask someone who cannot stand to do so. */
function seatedSwitch(classifier: LiveContext["classifier"]): HTMLElement {
  const choose = (seated: boolean): void => {
    classifier.chooseSeated(seated);
    tabStorage.setItem(SEATED_CHOSEN, String(seated));
    toggle.ariaPressed = String(seated);
    fill(toggle, seated && icon("check"), words.seated());
  };
  const toggle = button(words.seated(), () => choose(toggle.ariaPressed !== "true"));
  choose(tabStorage.getItem(SEATED_CHOSEN) === "true");
  return toggle;
}

/** Covers the mirror until there is a hero, since picking one needs a hand. The form keeps its radios to itself. */
function heroStep({ link, signal, heroPicker }: LiveContext): HTMLElement {
  const step = el("form", { className: "camera-hero picking", hidden: true });
  watchLobby(
    link,
    signal,
    ({ phase }) => phase !== "playing" && link.slot?.heroId === null,
    (needed) => {
      step.hidden = !needed;
      if (!needed || step.hasChildNodes()) return;
      step.append(el("p", { className: "prompt" }, words.pickHero()), heroPicker(signal));
    },
  );
  return step;
}
