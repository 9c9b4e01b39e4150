import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { GAME_CLIENTS } from "../../games/registry.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { heroColor } from "../hero-badge.ts";
import type { ScreenContext } from "../shell.ts";
import { rem } from "../stage/frame.ts";
import { LESSON_ICONS, LESSON_NAMES, lessonsFor, lessonsOf } from "./lessons.ts";
import { ROOMY_SEATS, type SeatSpot, seatSpots } from "./seat-layout.ts";
import { assistNames, seatRole, seatStatus } from "./seat-marks.ts";
import "./seat-plates.css";

/** A name plate under each hero, with a tick for every move that its player has tried. */
export function seatPlates({ link, tried, signal }: ScreenContext, game: string): HTMLElement {
  const client = GAME_CLIENTS[game];
  const list = el("ul", { className: "seats", ariaLabel: "Players" });

  function ticks({ playerId, assists, bot }: Slot, justTried?: string): Child {
    if (!playerId || bot) return null;
    const marks = lessonsFor(lessonsOf(client), assists).map((lesson) => {
      const done = tried.has(playerId, lesson);
      const className = `${done ? "done" : ""} ${justTried === `${playerId} ${lesson}` ? "fresh" : ""}`;
      const ariaLabel = `${LESSON_NAMES[lesson]}: ${done ? "done" : "not tried"}`;
      return el("i", { className, role: "img", ariaLabel }, icon(done ? "check" : LESSON_ICONS[lesson]));
    });
    return el("div", { className: "seat-ticks" }, ...marks);
  }

  function plate(slot: Slot, lobby: Lobby, { x, groundY, width, size }: SeatSpot, justTried?: string): HTMLElement {
    const { mood, text } = seatStatus(slot);
    const role = seatRole(slot, lobby);
    const perk = mood === "warming" && slot.heroId && client?.perkOf?.(slot.heroId).title;
    const style = {
      left: rem(x),
      top: rem(groundY),
      "--room": rem(width),
      "--size": rem(size),
      "--hero": heroColor(slot.heroId),
      "--letters": String(slot.name.length),
    };
    const tags = [
      role && el("span", { className: "seat-role" }, icon("crown"), role),
      slot.score > 0 && el("span", { ariaLabel: `${slot.score} points` }, icon("star"), String(slot.score)),
      ...assistNames(slot).map((name) => el("span", {}, name)),
    ];
    return el(
      "li",
      { className: `seat ${mood}`, style },
      el("div", { className: "seat-tags" }, ...tags),
      el("bdi", { className: "seat-name one-line" }, slot.name || "Free seat"),
      el("span", { className: "seat-status one-line" }, perk || text),
      ticks(slot, justTried),
    );
  }

  function show(justTried?: string): void {
    const { lobby } = link;
    if (!lobby) return;
    const spots = seatSpots(lobby.slots.length);
    list.classList.toggle("crowded", spots.length > ROOMY_SEATS);
    fill(list, ...lobby.slots.map((slot, index) => spots[index] && plate(slot, lobby, spots[index], justTried)));
  }

  watchLobby(
    link,
    signal,
    ({ slots, hostId, ownerId }) => [slots, hostId, ownerId],
    () => show(),
  );
  tried.on("tried", ({ playerId, lesson }) => show(`${playerId} ${lesson}`), signal);
  return list;
}
