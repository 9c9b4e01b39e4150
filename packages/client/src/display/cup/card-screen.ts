import type { Lobby } from "@romp/shared/protocol/lobby";
import { gameClient, gameIconUrl, gameTitle } from "../../games/offer.ts";
import type { Card } from "../../kit/game-client.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import { type Box, FRAME, rem } from "../../kit/stage/frame.ts";
import { el, fill } from "../../ui/dom.ts";
import { gamePicture } from "../../ui/game-picture.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { roundLabel } from "../../ui/round-label.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { clockWords } from "../../words/clock.ts";
import { cupWords } from "../../words/cup.ts";
import { moveWords } from "../../words/moves.ts";
import { runInset } from "../inset.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { howToSteps } from "../lobby/how-to-steps.ts";
import { LobbyScene } from "../lobby/lobby-scene.ts";
import { readyTheGame } from "../lobby/lobby-screen.ts";
import { seatPlates } from "../lobby/seat-plates.ts";
import type { ScreenContext } from "../screen-context.ts";
import { shoutedTitle } from "../shouted-title.ts";
import { isCounting } from "../sounds-of-change.ts";
import { handsCall } from "../webcam/hands-call.ts";
import "./card-screen.css";
import "./cup-screens.css";

const STEPS = { left: 464, top: 140, height: 200, widest: 660, gap: 12 };

/** Between the picture and the QR code, which takes more of the frame on a small screen. */
function stepsArea(frame: HTMLElement, invite: HTMLElement): Box {
  const { left, top, height, widest, gap } = STEPS;
  const inviteLeft = FRAME.width * (1 - invite.offsetWidth / frame.offsetWidth);
  return { left, top, height, width: Math.min(widest, inviteLeft - gap - left) };
}

/** A game with no card of its own is taught by the names of its moves. */
async function cardOf(game: string): Promise<Card> {
  const client = gameClient(game);
  const card = await client?.loadCard?.().catch(() => undefined);
  return card ?? { howTo: lessonsOf(client).map((move) => ({ move, text: moveWords[move]() })) };
}

function heading({ link, signal }: ScreenContext, game: string): HTMLElement {
  const round = el("div", { className: "card-round" });
  watchLobby(
    link,
    signal,
    roundLabel,
    (at) =>
      at &&
      fill(
        round,
        el("b", { className: "outlined" }, at.round),
        at.isDouble && el("p", { className: "double-points" }, cupWords.double()),
      ),
  );
  return el("header", {}, round, shoutedTitle(gameTitle(game)));
}

function callOf(lobby: Lobby): string {
  const reason = lobby.cup?.waitingFor;
  if (reason) return cupWords.waiting({ reason });
  if (lobby.clock !== null && lobby.slots.every(({ bot }) => bot)) return clockWords.copyHeroes();
  return handsCall(lobby, "ready") ?? cupWords.tryIt();
}

/** The seconds to practise in, and then three, two, one. */
function clock({ link, signal }: ScreenContext): HTMLElement {
  const timer = el("div", { role: "timer" });
  const select = (lobby: Lobby) => ({
    seconds: lobby.secondsLeft,
    isLate: isCounting(lobby),
    call: callOf(lobby),
  });
  watchLobby(link, signal, select, ({ seconds, isLate, call }) => {
    const dial = seconds !== null && el("b", {}, String(seconds));
    if (isLate)
      fill(timer, el("div", { className: "card-count" }, el("b", { className: "count shout" }, String(seconds))));
    else fill(timer, el("p", { className: "card-call" }, el("span", {}, call), dial));
  });
  return timer;
}

/** A round's card: what the game looks like and how it is played, over heroes who already answer their controls. */
export function showCard(context: ScreenContext, game: string): void {
  const { link, canvas, root, signal } = context;
  const picture = el("div", { className: "card-picture", ariaHidden: "true" }, gamePicture(gameIconUrl(game)));
  const frame = el("div", { className: "frame card" }, heading(context, game), picture, clock(context));
  const invite = inviteCard(link, "corner", signal);
  frame.append(invite, seatPlates(context, game));
  fill(root, frame);
  const area = stepsArea(frame, invite);
  frame.style.setProperty("--steps-width", rem(area.width));

  const stage = new LobbyScene(link, signal);
  void canvas.run(() => stage, signal);
  void cardOf(game).then(({ howTo, Demo }) => {
    if (signal.aborted) return;
    frame.append(howToSteps(stage, howTo, area));
    if (Demo && !prefersReducedMotion()) runInset(picture, Demo, signal);
  });
  readyTheGame(context, game);
}
