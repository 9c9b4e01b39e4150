/** What to look for on a crowded big screen. It is loaded only for a crowd. */
import { lookOf } from "@romp/shared/looks";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { heroPortrait } from "../kit/heroes/portrait.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el, fill } from "../ui/dom.ts";
import { buzz } from "../ui/haptics.ts";
import { isCrowd, seatRows } from "../ui/seating.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { crowdWords } from "../words/crowd.ts";
import "./find-me.css";

/** The rows of the big screen, with this seat marked. */
function seatMap(own: number, count: number): HTMLElement {
  const rows = seatRows(count);
  const row = rows.findIndex((seats) => seats.includes(own));
  const ariaLabel = crowdWords.where({ row: row + 1, rows: rows.length, column: 1 + own - (rows[row]?.[0] ?? 0) });
  const dot = (seat: number): HTMLElement => (seat === own ? el("b") : el("i"));
  const lines = rows.map((seats) => el("span", {}, ...seats.map(dot)));
  return el("span", { className: "seat-map", role: "img", ariaLabel }, ...lines);
}

/** Fills the top bar's place for the player's own hero, and the place for a map beside the hero that they picked. */
export function showFindMe(link: PhoneLink, inBar: HTMLElement, byHero: HTMLElement, signal: AbortSignal): void {
  const onclick = (): void => {
    link.send("find_me", {});
    buzz("press");
  };
  const select = (lobby: Lobby) =>
    isCrowd(lobby) &&
    link.slot && { seat: lobby.slots.indexOf(link.slot), count: lobby.slots.length, look: lookOf(link.slot) };
  watchLobby(link, signal, select, (own) => {
    if (!own) return [inBar, byHero].forEach((place) => void fill(place));
    const { seat, count, look } = own;
    const ariaLabel = crowdWords.findMeAt({ seat: seat + 1 });
    const portrait = look && heroPortrait(look, 50);
    fill(
      inBar,
      el(
        "button",
        { type: "button", className: "own-look", ariaLabel, onclick },
        portrait,
        el("b", {}, String(seat + 1)),
      ),
    );
    fill(
      byHero,
      el("button", { type: "button", className: "find-me", onclick }, seatMap(seat, count), crowdWords.findMe()),
    );
  });
}
