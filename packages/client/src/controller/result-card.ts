import { lookOf } from "@romp/shared/looks";
import type { Standing } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../games/offer.ts";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { type Child, el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { icon } from "../ui/icon.ts";
import { ordinal } from "../ui/ordinal.ts";
import { dropToast, toast } from "../ui/toast.ts";
import { earnedText, isDraw, winnerHeadline } from "../ui/verdict.ts";
import { resultWords } from "../words/results.ts";
import "./result-card.css";

/** The place is set large, where there is one to be proud of or to beat. */
function title(standings: readonly Standing[], { place }: Standing, isOwn: boolean): Child[] {
  if (!isOwn || isDraw(standings)) return [el("b", {}, winnerHeadline(standings))];
  return [place === 1 ? resultWords.youWin() : resultWords.youCame(), " ", el("strong", {}, ordinal(place))];
}

function card(game: string, standings: readonly Standing[], standing: Standing, isOwn: boolean): HTMLElement {
  const summary = gameClient(game)?.summarise?.(standing);
  const facts = [...(summary?.details ?? []), earnedText(standing)];
  return el(
    "div",
    { className: "result-card" },
    heroPortrait(lookOf(standing), 150, "cheer"),
    el("div", {}, el("h2", {}, ...title(standings, standing, isOwn)), summary && el("p", {}, summary.headline)),
    el(
      "ul",
      {},
      isOwn && standing.isNewBest && el("li", { className: "award new-best" }, icon("trophy"), resultWords.newBest()),
      ...(summary?.awards ?? []).map((award) => el("li", { className: "award" }, icon("star"), award)),
      ...facts.map((fact) => el("li", {}, fact)),
    ),
  );
}

/** How the last game went for this player, or for its winner if they only watched. */
export function resultCard(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const holder = el("div", { className: "result" });
  link.on(
    "game:over",
    ({ game, standings, completed }) => {
      const own = standings.find(({ playerId }) => playerId === link.playerId);
      const shown = own ?? standings[0];
      const element = completed && shown && card(game, standings, shown, shown === own);
      fill(holder, element);
      const { solo, isNewBest } = own ?? {};
      if (isNewBest) buzz("fanfare");
      if (element && solo) {
        import("./progress/solo-row.ts").then(
          ({ soloRow }) => element.append(soloRow(link, { game, solo, isNewBest })),
          () => {},
        );
      }
      if (own && !completed) toast(resultWords.stopped());
    },
    signal,
  );
  // Left up, it would seem to be about the next game.
  link.on("lobby_update", ({ lobby }) => lobby.phase === "countdown" && dropToast(resultWords.stopped()), signal);
  return holder;
}
