import type { HeroId } from "@romp/shared/heroes";
import { lookOf, type Shade } from "@romp/shared/looks";
import type { StandingSummary } from "../../kit/game-client.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { ordinal } from "../../ui/ordinal.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { resultWords } from "../../words/results.ts";
import { onFindMe } from "../find-me.ts";
import { heroBadge } from "../hero-badge.ts";
import "./standings-table.css";
import "./crowded-standings.css";

const AWARD_SHOWN_S = 2;

export interface Line extends StandingSummary {
  playerId: string;
  name: string;
  heroId: HeroId | null;
  shade?: Shade;
  /** Null for someone who sat the game out. */
  gained: number | null;
}

export interface StandingRow {
  element: HTMLElement;
  show(place: number, total: number): void;
}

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

/** One player: how they did, the points it earned, their points so far, and whether they are ready for more. */
export function standingRow(link: DisplayLink, line: Line, signal: AbortSignal): StandingRow {
  const { playerId, name, headline, details, awards, gained } = line;
  const isCrowded = (link.lobby?.slots.length ?? 0) > ROOMY_SEATS;
  const rank = el("b", { className: "standing-place" });
  const points = el("span", { className: "standing-total" });
  const again = el("span", { className: "standing-again" });
  watchLobby(
    link,
    signal,
    ({ slots }) => slots.some((slot) => slot.playerId === playerId && slot.ready && !slot.bot),
    (isReady) => fill(again, isReady && el("i", { role: "img", ariaLabel: resultWords.ready() }, icon("check"))),
  );
  const element = el(
    "li",
    { className: "standing" },
    rank,
    heroBadge(lookOf(line), isCrowded ? "small" : "large"),
    el(
      "div",
      { className: "standing-who" },
      el("div", {}, el("bdi", { className: "one-line" }, name), el("span", {}, headline)),
      el(
        "div",
        {},
        el("span", { className: "one-line" }, details.join(" · ")),
        awards.length > 0 && awardRibbon(link, awards, signal),
      ),
    ),
    el(
      "div",
      { className: "standing-score" },
      points,
      gained !== null && el("small", {}, resultWords.gained({ points: gained })),
    ),
    again,
  );
  onFindMe(link, signal, (foundId) => {
    if (foundId !== playerId) return () => {};
    element.classList.add("found");
    return () => element.classList.remove("found");
  });
  return {
    element,
    show(place, total): void {
      element.dataset.place = String(place);
      fill(rank, ordinal(place));
      fill(points, icon("star"), String(total));
    },
  };
}

export function tableOf(rows: readonly StandingRow[]): HTMLElement {
  for (const [index, { element }] of rows.entries()) element.style.setProperty("--row", String(index));
  const className = rows.length > ROOMY_SEATS ? "standings crowded" : "standings";
  const style = { "--rows": String(rows.length), "--each": String(Math.ceil(rows.length / 2)) };
  return el("ol", { className, ariaLabel: resultWords.standings(), style }, ...rows.map(({ element }) => element));
}
