import type { Lobby } from "@romp/shared/protocol/lobby";
import { listOf } from "@romp/shared/words/catalogue";
import type { Sound } from "../../kit/sound/sound.ts";
import { rem } from "../../kit/stage/frame.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { callOf, paintOf, signOf } from "../../ui/turns/devices.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { around, isolated } from "../../ui/wording.ts";
import { turnWords } from "../../words/turns.ts";
import { seatSpots } from "../lobby/seat-layout.ts";
import "./turns.css";

const NAMES_UP_NEXT = 6;

/** Only the lobby and a card have the seats on show. A warm-up has its coaches there instead. */
function callsIn({ phase, slots, cup }: Lobby) {
  const areSeatsShown = phase === "lobby" || phase === "countdown";
  const calls = slots.flatMap(({ turnState, name, device, deviceNumber, playsWith, takenOverFrom }, seat) =>
    areSeatsShown && turnState === "called" ? { seat, name, device, deviceNumber, playsWith, takenOverFrom } : [],
  );
  return { calls, seats: slots.length, isWarmUp: cup?.stage === "warm_up" };
}

/** A card in the device's colour over each hero whose player has yet to come. A crowd's are in rows. */
function callCards(link: DisplayLink, sound: Sound, signal: AbortSignal): HTMLElement {
  const list = el("ul", { className: "turn-calls", ariaLive: "polite" });
  let called: string[] = [];
  watchLobby(link, signal, callsIn, ({ calls, seats, isWarmUp }) => {
    const isInRows = isWarmUp || seats > ROOMY_SEATS;
    const spots = isInRows ? [] : seatSpots(seats);
    const cards = calls.map((call) => {
      const spot = spots[call.seat];
      const style = { "--device": paintOf(call), ...(spot && { left: rem(spot.x), "--room": rem(spot.width) }) };
      // Nothing tells one gamepad from another but who is holding it.
      const from = call.device !== "phone" && call.takenOverFrom;
      return el(
        "li",
        { className: called.includes(call.name) ? "" : "fresh", style },
        signOf(call),
        el("p", {}, ...around(el("bdi", {}, call.name), (name) => callOf(call, name))),
        from && el("small", {}, turnWords.after({ name: isolated(from) })),
      );
    });
    if (calls.some(({ name }) => !called.includes(name))) sound.play("ready");
    called = calls.map(({ name }) => name);
    list.classList.toggle("crowded", isInRows);
    list.classList.toggle("low", isWarmUp);
    list.style.setProperty("--calls", String(calls.length));
    fill(list, ...cards);
  });
  return el("div", { className: "frame turn-layer" }, list);
}

function upNext(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const chip = el("span", { className: "chip one-line up-next-turn" });
  const select = ({ phase, people }: Lobby): string[] =>
    phase === "playing" ? [] : people.flatMap(({ isNext, name }) => (isNext ? isolated(name) : []));
  watchLobby(link, signal, select, (all) => {
    const count = all.length - NAMES_UP_NEXT;
    const names = count > 0 ? all.slice(0, NAMES_UP_NEXT).join(" · ") : listOf(all);
    chip.hidden = all.length === 0;
    fill(chip, count > 0 ? turnWords.upNextAndMore({ names, count }) : turnWords.upNext({ names }));
  });
  return chip;
}

/** Calls each turn over the `screens`, and says in the `strip` whose is next. */
export function showTurns(
  { link, sound }: { link: DisplayLink; sound: Sound },
  screens: Element,
  strip: Element,
  signal: AbortSignal,
): void {
  screens.after(callCards(link, sound, signal));
  strip.prepend(upNext(link, signal));
}
