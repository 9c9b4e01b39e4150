import type { Lobby } from "@romp/shared/protocol/lobby";
import { gameTitle } from "../../games/offer.ts";
import { StageScene } from "../../kit/stage/stage-scene.ts";
import { competitorsIn } from "../../ui/competitors.ts";
import { el, fill } from "../../ui/dom.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { cupWords } from "../../words/cup.ts";
import { turnWords } from "../../words/turns.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { withSoloFacts } from "../results/bests.ts";
import { type Result, resultsHeader, winnerHeader } from "../results/results-screen.ts";
import type { Line } from "../results/standing-row.ts";
import { lineOf } from "../results/standings-table.ts";
import type { ScreenContext } from "../screen-context.ts";
import { cupTable } from "./cup-table.ts";
import { voteCards } from "./vote-cards.ts";
import "./cup-screens.css";

/** Everyone who has a part in the Cup so far, with what the last game made of them. */
export function linesOf(lobby: Lobby, { game, standings, completed }: Result): (Line & { points: number })[] {
  const { cup, people } = lobby;
  return competitorsIn(lobby).map(({ playerId, personId, name, heroId, shade, cupPoints: points }) => {
    const added = people.find((person) => person.personId === personId)?.evenedPoints;
    const evened = added ? [turnWords.evened({ points: added })] : [];
    const standing = completed && standings.find((other) => other.playerId === playerId);
    if (!standing) {
      const why = playerId === null ? [turnWords.waiting()] : completed ? [cupWords.satOut()] : [];
      const who = { playerId: playerId ?? personId ?? "", name, heroId, shade };
      return { ...who, headline: "", details: added ? evened : why, awards: [], gained: null, points };
    }
    const line = lineOf(game, standing);
    // The row's own place is the Cup's, which after one round is the same.
    const isNews = cup?.roundsScored !== 1 && !standing.didNothing;
    const place = cupWords.placeInGame({ place: standing.place, title: gameTitle(game) });
    return { ...line, points, details: isNews ? [place, ...evened, ...line.details] : line.details };
  });
}

function nextRoundBox({ link, signal }: ScreenContext): HTMLElement {
  const box = el("div", { className: "rematch" });
  watchLobby(
    link,
    signal,
    ({ cup, secondsLeft }) =>
      cup && {
        round: cupWords.round({ round: cup.roundsScored + 1, rounds: cup.rounds }),
        isLast: cup.roundsScored + 1 === cup.rounds,
        wait: cup.waitingFor
          ? cupWords.waiting({ reason: cup.waitingFor })
          : cupWords.votingEnds({ seconds: secondsLeft ?? 0 }),
      },
    (next) =>
      next &&
      fill(
        box,
        next.isLast && el("p", { className: "double-points" }, cupWords.lastRound()),
        el("b", {}, next.round),
        next.wait,
      ),
  );
  return box;
}

/** Between rounds: who won, how the standings moved, and the vote. */
export function showVote(context: ScreenContext, result: Result): void {
  const { link, canvas, root, signal } = context;
  fill(
    root,
    el(
      "div",
      { className: "frame results voting" },
      result.completed ? winnerHeader(result) : resultsHeader(cupWords.skipped()),
      el("h2", { className: "vote-call shout" }, cupWords.voteNow()),
      voteCards(context),
      link.lobby && withSoloFacts(cupTable(context, linesOf(link.lobby, result)), result),
      nextRoundBox(context),
      inviteCard(link, "slim", signal),
    ),
  );
  void canvas.run(() => new StageScene(), signal);
}
