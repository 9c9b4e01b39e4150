import type { Lobby } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../../games/offer.ts";
import { el, fill } from "../../ui/dom.ts";
import { winnerHeadline } from "../../ui/verdict.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { resultWords } from "../../words/results.ts";
import { inviteCard } from "../invite/invite-card.ts";
import type { ScreenContext } from "../screen-context.ts";
import { shoutedTitle } from "../shouted-title.ts";
import { handsCall } from "../webcam/hands-call.ts";
import { newBestTag, withSoloFacts } from "./bests.ts";
import { podium } from "./podium.ts";
import { standingsTable } from "./standings-table.ts";
import "./results-screen.css";

export type Result = ServerMessages["game:over"];

export function wasClose({ game, standings, completed }: Result): boolean {
  return completed && gameClient(game)?.photoFinish?.(standings) === true;
}

/** The big words over the results. A `tag` is slapped on above them. */
export function resultsHeader(title: string, tag: string | false = false): HTMLElement {
  return el("header", {}, tag && el("p", { className: "photo-finish" }, tag), shoutedTitle(title));
}

export function winnerHeader(result: Result, tag = newBestTag(result)): HTMLElement {
  return resultsHeader(winnerHeadline(result.standings), tag || (wasClose(result) && resultWords.photoFinish()));
}

/** What happens next and when, in a box under the standings. `call` is said until somebody is ready. */
export function rematchBox({ link, signal }: ScreenContext, call: string): HTMLElement {
  const box = el("div", { className: "rematch" });
  const promptOf = (lobby: Lobby): { headline: string; detail: string | false } => {
    const { slots, secondsLeft, startsInSeconds } = lobby;
    const people = slots.filter(({ connected, bot }) => connected && !bot);
    const ready = people.filter((slot) => slot.ready).length;
    return {
      headline:
        ready > 0 ? resultWords.someReady({ ready, people: people.length }) : (handsCall(lobby, "again") ?? call),
      detail:
        startsInSeconds === null
          ? secondsLeft !== null && resultWords.backToLobby({ seconds: secondsLeft })
          : resultWords.startingIn({ seconds: startsInSeconds }),
    };
  };
  watchLobby(link, signal, promptOf, ({ headline, detail }) => fill(box, el("b", {}, headline), detail));
  return box;
}

/** The podium and the standings, for any game. A game adds its own figures and awards through `summarise`. */
export function showResults(context: ScreenContext, result: Result): void {
  const { link, root, signal } = context;
  fill(
    root,
    el(
      "div",
      { className: "frame results" },
      winnerHeader(result),
      ...podium(context, result.standings),
      withSoloFacts(standingsTable(link, result, signal), result),
      rematchBox(context, resultWords.rematch()),
      inviteCard(link, "slim", signal),
    ),
  );
}
