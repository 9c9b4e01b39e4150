import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameTitle } from "../../games/offer.ts";
import { championHeadline, describeAward } from "../../ui/cup-verdict.ts";
import { el, fill } from "../../ui/dom.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { cupWords } from "../../words/cup.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { newBestTag } from "../results/bests.ts";
import { podium } from "../results/podium.ts";
import { type Result, rematchBox, resultsHeader } from "../results/results-screen.ts";
import type { ScreenContext } from "../screen-context.ts";
import { awardPages } from "./award-pages.ts";
import { cupTable } from "./cup-table.ts";
import "./cup-screens.css";

export type Finale = ServerMessages["cup:over"];

/** The Cup's podium, the last round's points landing, and everyone's award. */
export function showFinale(context: ScreenContext, { standings }: Finale, lastRound: Result): void {
  const { link, sound, root, signal } = context;
  const lines = standings.map(({ award, ...standing }) => {
    const { title, reason } = award ? describeAward(award, gameTitle) : { title: "", reason: "" };
    const last = lastRound.standings.find(({ playerId }) => playerId === standing.playerId);
    const gained = lastRound.completed && last ? last.points : null;
    return { ...standing, headline: "", details: [reason], awards: title ? [title] : [], gained };
  });
  fill(
    root,
    el(
      "div",
      { className: "frame results finale" },
      resultsHeader(championHeadline(standings), newBestTag(lastRound)),
      ...podium(context, standings, true),
      (lines.length > ROOMY_SEATS ? awardPages : cupTable)(context, lines),
      rematchBox(context, cupWords.againCall()),
      inviteCard(link, "slim", signal),
    ),
  );
  sound.play("fanfare");
}
