import { HERO_IDS, HEROES, type HeroId } from "@romp/shared/heroes";
import { lookOf } from "@romp/shared/looks";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { gameClient } from "../../games/offer.ts";
import { isExcused, LESSON_ICONS, lessonsOf } from "../../kit/lessons.ts";
import { rem } from "../../kit/stage/frame.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icon.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { pointsOf } from "../../ui/points-of.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { lobbyWords } from "../../words/lobby.ts";
import { moveWords } from "../../words/moves.ts";
import { heroColor } from "../hero-badge.ts";
import type { ScreenContext } from "../screen-context.ts";
import { type SeatSpot, seatSpots } from "./seat-layout.ts";
import { seatRole, seatStatus } from "./seat-marks.ts";
import { spotlights } from "./spotlights.ts";
import "./seat-plates.css";

/** A crowd's plates have no room for words. */
const CROWD_SIGNS: Record<string, IconName> = { ready: "check", away: "close", idle: "still" };

/** A name plate under each hero, with a tick for every move that its player has tried. */
export function seatPlates({ link, tried, signal }: ScreenContext, game: string): HTMLElement {
  const client = gameClient(game);
  const list = el("ul", { className: "seats", ariaLabel: lobbyWords.players() });

  function ticks({ playerId, assists, bot }: Slot, justTried?: string): Child {
    if (!playerId || bot) return null;
    const marks = lessonsOf(client).map((lesson) => {
      const state = isExcused(lesson, assists) ? "assisted" : tried.has(playerId, lesson) ? "done" : "untried";
      const className = justTried === `${playerId} ${lesson}` ? `${state} fresh` : state;
      const ariaLabel = moveWords.progress({ move: moveWords[lesson](), state });
      return el("i", { className, role: "img", ariaLabel }, icon(state === "done" ? "check" : LESSON_ICONS[lesson]));
    });
    return el("div", { className: "seat-ticks" }, ...marks);
  }

  function plate(slot: Slot, lobby: Lobby, { x, groundY, width, size }: SeatSpot, justTried?: string): HTMLElement {
    const { mood, text } = seatStatus(slot);
    const points = pointsOf(slot, lobby);
    const role = seatRole(slot, lobby);
    const style = {
      left: rem(x),
      top: rem(groundY),
      "--room": rem(width),
      "--size": rem(size),
      "--hero": heroColor(lookOf(slot)),
      "--letters": String(lettersWide(slot.name)),
    };
    if (lobby.slots.length > ROOMY_SEATS) {
      const mark = el("b", { className: "seat-number" }, String(lobby.slots.indexOf(slot) + 1));
      const sign = CROWD_SIGNS[mood];
      return el(
        "li",
        { className: `seat ${mood}`, style },
        el("div", { className: "seat-tags" }, mark, sign && el("i", { role: "img", ariaLabel: text }, icon(sign))),
        role && el("i", { className: "seat-crown", role: "img", ariaLabel: role }, icon("crown")),
        el("bdi", { className: "seat-name" }, el("span", {}, slot.name)),
      );
    }
    const tags = [
      role && el("span", { className: "seat-role" }, icon("crown"), role),
      points > 0 && el("span", { className: "seat-score" }, icon("star"), String(points)),
    ];
    return el(
      "li",
      { className: `seat ${mood}`, style },
      el("div", { className: "seat-tags" }, ...tags),
      el("bdi", { className: "seat-name one-line" }, slot.name || lobbyWords.freeSeat()),
      el("span", { className: "seat-status one-line" }, mood === "ready" && !slot.bot && icon("check"), text),
      ticks(slot, justTried),
    );
  }

  /** Until somebody joins, the plates introduce the cast. */
  function castPlate(heroId: HeroId, { x, groundY, width }: SeatSpot): HTMLElement {
    const style = { left: rem(x), top: rem(groundY), "--room": rem(width), "--hero": heroColor(heroId) };
    const perk = client?.perkOf?.(heroId).title;
    return el(
      "li",
      { className: "cast", ariaHidden: "true", style },
      el("b", { className: "shout" }, HEROES[heroId].name),
      perk && el("span", {}, perk),
    );
  }

  function show(justTried?: string): void {
    const { lobby } = link;
    if (!lobby) return;
    const spots = seatSpots(lobby.slots.length);
    list.classList.toggle("crowded", spots.length > ROOMY_SEATS);
    if (spots.length === 0) {
      fill(
        list,
        ...seatSpots(HERO_IDS.length).map((spot, index) => HERO_IDS[index] && castPlate(HERO_IDS[index], spot)),
      );
    } else fill(list, ...lobby.slots.map((slot, index) => spots[index] && plate(slot, lobby, spots[index], justTried)));
  }

  watchLobby(
    link,
    signal,
    ({ slots, hostId, ownerId, cup }) => [slots, hostId, ownerId, cup === null],
    () => show(),
  );
  tried.on("tried", ({ playerId, lesson }) => list.matches(".crowded") || show(`${playerId} ${lesson}`), signal);
  return el("div", {}, list, spotlights(link, signal));
}
