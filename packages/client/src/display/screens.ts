import type { Lobby } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { el, fill } from "../ui/dom.ts";
import { prefersReducedMotion } from "../ui/reduced-motion.ts";
import { showExercises } from "./clock/exercise-screen.ts";
import { showGoal } from "./clock/goal-screen.ts";
import { showRest } from "./clock/rest-screen.ts";
import { showCard } from "./cup/card-screen.ts";
import { type Finale, showFinale } from "./cup/finale-screen.ts";
import { showVote } from "./cup/vote-screen.ts";
import { showGame } from "./game-screen.ts";
import { showLobby } from "./lobby/lobby-screen.ts";
import { type Footage, showReplay } from "./replay/replay-screen.ts";
import { type Result, showResults, wasClose } from "./results/results-screen.ts";
import type { DisplayServices, ScreenContext } from "./screen-context.ts";

/**
 * Shows the lobby, a game, its replay or its results, and a Cup's vote, card and finale. The phase and the message
 * that fills it travel separately, so the old screen stays until both are here.
 */
export function followScreens(services: DisplayServices, layer: HTMLElement): void {
  const { link, sound } = services;
  let scene: ServerMessages["game:scene"] | null = null;
  let footage: Footage | null = null;
  let result: Result | null = null;
  let finale: Finale | null = null;
  let shown: { subject: unknown; life: AbortController } | undefined;

  function show<Subject>(subject: Subject | null, mount: (context: ScreenContext, subject: Subject) => void): void {
    if (subject === null || subject === shown?.subject) return;
    shown?.life.abort();
    shown = { subject, life: new AbortController() };
    const root = el("div", { className: "layer" });
    fill(layer, root);
    mount({ ...services, root, signal: shown.life.signal }, subject);
  }

  function showAndFilm(context: ScreenContext, message: ServerMessages["game:scene"]): void {
    footage = showGame(context, message);
  }

  function endReplay(): void {
    footage = null;
    follow();
  }

  function followResults({ cup, clock }: Lobby, ended: Result): void {
    const isReplayed = ended.completed && footage?.recording.isWorthShowing && !prefersReducedMotion();
    // A replay is of how the game was won.
    if (clock?.isTogether) show(`goal ${cup?.stage}`, (context) => showGoal(context, clock, cup?.stage === "finale"));
    else if (isReplayed) show(footage, (context, film) => showReplay(context, film, ended, endReplay));
    else if (cup?.stage === "finale") show(finale, (context, over) => showFinale(context, over, ended));
    else show(ended, clock ? showRest : cup ? showVote : showResults);
  }

  function follow(): void {
    const { lobby } = link;
    const stage = lobby?.cup?.stage;
    if (stage === "warm_up" || stage === "cool_down") show(stage, showExercises);
    else if (lobby?.phase === "playing") show(scene, showAndFilm);
    else if (lobby?.phase === "results") result && followResults(lobby, result);
    else if (lobby?.cup?.stage === "card") show(`card ${lobby.game}`, (context) => showCard(context, lobby.game));
    else if (lobby) show(lobby.game, showLobby);
  }

  function forgetWhatIsOver({ phase, cup }: Lobby): void {
    if (phase !== "playing") scene = null;
    if (phase !== "results") result = finale = null;
    if ((phase !== "playing" && phase !== "results") || cup?.stage === "cool_down") footage = null;
  }

  link.on("lobby_update", ({ lobby }) => {
    forgetWhatIsOver(lobby);
    follow();
  });
  link.on("game:scene", (message) => {
    scene = message;
    follow();
  });
  link.on("cup:over", (message) => {
    finale = message;
    follow();
  });
  link.on("game:over", (message) => {
    if (wasClose(message) && !link.lobby?.clock?.isTogether) sound.play("shutter");
    if (message.completed) sound.play("fanfare");
    result = message;
    follow();
  });
}
