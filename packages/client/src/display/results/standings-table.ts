import type { Standing } from "@romp/shared/protocol/server-messages";
import type { GameClient } from "../../kit/game-client.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { ordinal } from "../../ui/ordinal.ts";
import { earnedText } from "../../ui/verdict.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { heroBadge } from "../hero-badge.ts";
import "./standings-table.css";

const AWARD_SHOWN_S = 2;

/** A row has room for one award, so several take turns, on the results' own clock. */
function awardRibbon(link: DisplayLink, awards: readonly string[], signal: AbortSignal): HTMLElement {
  const ribbon = el("mark");
  watchLobby(
    link,
    signal,
    ({ secondsLeft }) => Math.floor((secondsLeft ?? 0) / AWARD_SHOWN_S) % awards.length,
    (turn) => fill(ribbon, awards.at(-1 - turn)),
  );
  return ribbon;
}

/** A row for each player: how they did, the points it earned, their score so far, and whether they want a rematch. */
export function standingsTable(
  link: DisplayLink,
  standings: readonly Standing[],
  client: GameClient | undefined,
  signal: AbortSignal,
): HTMLElement {
  const rows = standings.map((standing, index) => {
    const { playerId, place, name, heroId, points } = standing;
    const { headline = "", details = [], awards = [] } = client?.summarise?.(standing) ?? {};
    const total = el("span", { className: "standing-total" });
    const again = el("span", { className: "standing-again" });
    watchLobby(
      link,
      signal,
      ({ slots }) => slots.find((slot) => slot.playerId === playerId) ?? null,
      (slot) => {
        fill(total, icon("star"), String(slot?.score ?? points));
        fill(again, slot?.ready && !slot.bot && el("i", { role: "img", ariaLabel: "Ready" }, icon("check")));
      },
    );
    return el(
      "li",
      { className: "standing", dataset: { place: String(place) }, style: { "--row": String(index) } },
      el("b", { className: "standing-place" }, ordinal(place)),
      heroBadge(heroId),
      el(
        "div",
        { className: "standing-who" },
        el("div", {}, el("bdi", { className: "one-line" }, name), el("span", {}, headline)),
        el(
          "div",
          {},
          el(
            "span",
            { className: "one-line" },
            standing.didNothing && points === 0 ? earnedText(standing) : details.join(" · "),
          ),
          awards.length > 0 && awardRibbon(link, awards, signal),
        ),
      ),
      el("div", { className: "standing-score" }, total, el("small", {}, `+${points}`)),
      again,
    );
  });
  const style = { "--rows": String(rows.length) };
  return el("ol", { className: "standings", ariaLabel: "Standings", style }, ...rows);
}
