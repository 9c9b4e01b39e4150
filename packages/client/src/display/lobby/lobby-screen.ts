import type { Move } from "@romp/shared/input/moves";
import { gameClient } from "../../games/offer.ts";
import type { Card } from "../../kit/game-client.ts";
import { LESSON_ICONS, lessonsOf } from "../../kit/lessons.ts";
import { rem } from "../../kit/stage/frame.ts";
import { el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { clockWords } from "../../words/clock.ts";
import { cupWords } from "../../words/cup.ts";
import { lobbyWords } from "../../words/lobby.ts";
import { moveWords } from "../../words/moves.ts";
import { inviteCard } from "../invite/invite-card.ts";
import type { ScreenContext } from "../screen-context.ts";
import { lobbyHeadline } from "./headline.ts";
import { howToSteps } from "./how-to-steps.ts";
import { LESSON_CARD, lessonCardScale, lessonCardX, lessonRow } from "./lesson-demos.ts";
import { LobbyScene } from "./lobby-scene.ts";
import { seatPlates } from "./seat-plates.ts";
import "./lobby-screen.css";

const STEPS_AREA = { left: 636, top: 150, width: 616, height: 192 };

function lessonLabels(lessons: readonly Move[]): HTMLElement {
  const scale = lessonCardScale(lessons.length);
  const labels = lessons.map((lesson, index) => {
    const style = {
      left: rem(lessonCardX(index, lessons.length)),
      top: rem(LESSON_CARD.top + scale * LESSON_CARD.height),
      "--scale": String(scale),
    };
    return el("li", { style }, icon(LESSON_ICONS[lesson]), moveWords[lesson]());
  });
  return el("ul", { className: "lessons", ariaLabel: moveWords.toTry() }, ...labels);
}

/** The lobby and its countdown, for the game that is up next. */
export function showLobby(context: ScreenContext, game: string): void {
  const { link, canvas, root, signal } = context;
  const client = gameClient(game);
  const logo = el("h1", { className: "logo shout", ariaLabel: "Romp" }, ...[..."Romp"].map((it) => el("span", {}, it)));
  const upNext = el("p", { className: "up-next" });
  const headline = el("p", { className: "headline shout", role: "status" });
  const countdown = el("div", { className: "lobby-countdown", role: "timer" });
  const parts = [logo, upNext, headline, countdown];
  const frame = el(
    "div",
    { className: "frame" },
    inviteCard(link, "large", signal),
    ...parts,
    seatPlates(context, game),
  );
  fill(root, frame);

  watchLobby(link, signal, lobbyHeadline, (text) => {
    headline.style.setProperty("--letters", String(lettersWide(text)));
    fill(headline, text);
  });
  watchLobby(
    link,
    signal,
    ({ worldName, options, cup, clockPlan }) => ({
      kicker: !cup
        ? lobbyWords.upNext()
        : clockPlan
          ? clockWords.opening(clockPlan)
          : cupWords.opening({ rounds: cup.rounds }),
      detail:
        worldName ??
        Object.entries(client?.options ?? {})
          .map(([name, { label, nameOf = String }]) => lobbyWords.option({ label, value: nameOf(options[name] ?? "") }))
          .join(" · "),
    }),
    ({ kicker, detail }) =>
      fill(upNext, el("small", {}, kicker), el("b", {}, client?.title), el("bdi", { className: "one-line" }, detail)),
  );
  watchLobby(
    link,
    signal,
    ({ phase, secondsLeft }) => (phase === "countdown" ? secondsLeft : null),
    (seconds) => fill(countdown, seconds !== null && el("b", { className: "count shout" }, String(seconds))),
  );

  const stage = new LobbyScene(link, signal);
  void canvas.run(() => stage, signal);
  const teachMoves = (): void => {
    stage.teach(lessonRow(lessonsOf(client)));
    frame.append(lessonLabels(lessonsOf(client)));
  };
  const teachSteps = ({ howTo }: Card): void => {
    frame.classList.add("teaching");
    frame.append(howToSteps(stage, howTo, STEPS_AREA));
  };
  // The five moves of a race, which a game need not list, are taught by name.
  if (client?.moves && client.loadCard) client.loadCard().then(teachSteps, teachMoves);
  else teachMoves();
  readyTheGame(context, game);
}

/** Does a game's slow work while people get ready for it. */
export function readyTheGame({ link, canvas, signal }: ScreenContext, game: string): void {
  const client = gameClient(game);
  // Fetched now, so that the game starts on the beat. If it fails, the game's own screen says so.
  client?.loadScene().catch(() => {});
  watchLobby(
    link,
    signal,
    ({ phase }) => phase === "countdown",
    async (counting) => counting && link.lobby && client?.prepare?.(await canvas.ready(), link.lobby, link.viewerId),
  );
}
