import { StageScene } from "../../kit/stage/stage-scene.ts";
import { el, fill } from "../../ui/dom.ts";
import { clockWords } from "../../words/clock.ts";
import { cupWords } from "../../words/cup.ts";
import { cupTable } from "../cup/cup-table.ts";
import { linesOf } from "../cup/vote-screen.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { withSoloFacts } from "../results/bests.ts";
import { podium } from "../results/podium.ts";
import { type Result, resultsHeader, winnerHeader } from "../results/results-screen.ts";
import type { ScreenContext } from "../screen-context.ts";

/** Between rounds by the clock: who won, and how the standings moved. */
export function showRest(context: ScreenContext, result: Result): void {
  const { link, canvas, root, signal } = context;
  if (!result.completed) void canvas.run(() => new StageScene(), signal);
  fill(
    root,
    el(
      "div",
      { className: "frame results" },
      ...(result.completed
        ? [winnerHeader(result), ...podium(context, result.standings)]
        : [resultsHeader(cupWords.skipped())]),
      link.lobby && withSoloFacts(cupTable(context, linesOf(link.lobby, result)), result),
      el("div", { className: "rematch" }, el("b", {}, clockWords.breather())),
      inviteCard(link, "slim", signal),
    ),
  );
}
