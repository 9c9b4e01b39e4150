import { isWaiting, type ListedPerson } from "@romp/shared/protocol/group";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import { guardTaps } from "../../ui/tap-guard.ts";
import { callOf, deviceName, paintOf, signOf } from "../../ui/turns/devices.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { button } from "../../ui/widgets.ts";
import { around, isolated } from "../../ui/wording.ts";
import { turnWords } from "../../words/turns.ts";
import { openSheet } from "../sheet.ts";
import "./turns.css";

/** Those whom the server would let this phone be instead: nobody jumps the line, or takes a seat from under someone. */
function othersDue({ people, slots }: Lobby, own: Slot): ListedPerson[] {
  const unseated = people.filter((person) => isWaiting(person) || person.personId === own.personId);
  const fewest = Math.min(...unseated.map(({ turns }) => turns));
  return people.filter(({ isHere, hasOwnDevice, personId, playerId, turns }) => {
    if (!isHere || personId === own.personId) return false;
    if (playerId === null) return hasOwnDevice || turns <= fewest;
    return slots.some((slot) => slot.playerId === playerId && slot.turnState === "called");
  });
}

function askWho(link: PhoneLink, pageSignal: AbortSignal): void {
  openSheet(turnWords.whoAreYou(), pageSignal, (signal, close) => {
    const names = el("div", { className: "turn-names" });
    const select = (lobby: Lobby) =>
      link.slot?.turnState === "called" &&
      othersDue(lobby, link.slot).map(({ personId, name }) => ({ personId, name }));
    watchLobby(link, signal, select, (people) => {
      // The game has begun without an answer, and this would cover its controls.
      if (!people) return close();
      const buttons = people.map(({ personId, name }) =>
        button(el("bdi", {}, name), () => {
          link.send("claim_person", { personId });
          close();
        }),
      );
      fill(names, ...buttons);
    });
    return [names];
  });
}

/** Fills the phone with its colour until whoever was called says that they have it. */
function call(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const cover = el("section", { className: "turn-call", ariaLive: "assertive", hidden: true });
  const select = (lobby: Lobby) => {
    const { slot } = link;
    if (!slot?.personId || slot.turnState !== "called") return null;
    const { personId, name, device, deviceNumber, playsWith } = slot;
    return { personId, name, device, deviceNumber, playsWith, hasOthers: othersDue(lobby, slot).length > 0 };
  };
  watchLobby(link, signal, select, (turn) => {
    if (turn && cover.hidden) buzz("attention");
    cover.hidden = !turn;
    if (!turn) return fill(cover);
    const { personId, name } = turn;
    fill(
      cover,
      signOf(turn),
      el("h2", {}, ...around(el("bdi", {}, name), (slot) => callOf(turn, slot))),
      button(turnWords.itsMe({ name: isolated(name) }), () => link.send("claim_person", { personId }), "main"),
      turn.hasOthers && button(turnWords.someoneElse(), () => askWho(link, signal)),
    );
  });
  return guardTaps(cover);
}

/** The phone's colour, by name and shape, and the call to whoever's turn it is. */
export function showTurns(link: PhoneLink, page: HTMLElement, signal: AbortSignal): void {
  const badge = el("span", { className: "turn-badge" });
  page.querySelector(".who")?.append(badge);
  page.append(call(link, signal));
  const select = ({ people }: Lobby) => {
    const { slot } = link;
    // With a phone each there is nothing to pass round, once everyone has theirs.
    const isOwn = people.some(({ personId, hasOwnDevice }) => personId === slot?.personId && hasOwnDevice);
    const isNeeded = slot?.turnState === "called" || (!isOwn && people.some(isWaiting));
    return slot?.personId && isNeeded ? { device: slot.device, deviceNumber: slot.deviceNumber } : null;
  };
  watchLobby(link, signal, select, (device) => {
    page.classList.toggle("passed-round", device !== null);
    page.style.setProperty("--device", device && paintOf(device));
    fill(badge, device && signOf(device), device && deviceName(device));
  });
}
