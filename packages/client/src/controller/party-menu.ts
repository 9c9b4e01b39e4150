import { ASSISTS, type Assist } from "@romp/shared/protocol/lobby";
import { gameClient } from "../games/offer.ts";
import { isExcused, lessonsOf } from "../kit/lessons.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { costOfLeaving } from "../ui/cost-of-leaving.ts";
import { el } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button, toggle } from "../ui/widgets.ts";
import { roster } from "./roster.ts";
import { openSheet } from "./sheet.ts";

const ASSIST_TEXT: Record<Assist, [label: string, detail: string]> = {
  auto_run: ["Auto-run", "Your hero runs without you"],
  no_jump: ["No jumping", "Your hero jumps without you"],
  no_plank: ["No planking", "Your hero flies without you"],
};

function assists(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const group = el("fieldset", { className: "ui-group" }, el("legend", {}, "Assists"));
  // Kept here as well, so that a second tap before the server has answered does not undo the first.
  let chosen = new Set<Assist>();
  const toggles = ASSISTS.map((assist) => ({
    assist,
    ...toggle(...ASSIST_TEXT[assist], (on) => {
      if (on) chosen.add(assist);
      else chosen.delete(assist);
      link.send("set_assists", { assists: [...chosen] });
    }),
  }));
  group.append(...toggles.map(({ element }) => element));

  const showSeat = (): void => {
    chosen = new Set(link.slot?.assists);
    for (const { assist, show } of toggles) show(chosen.has(assist));
  };
  watchLobby(link, signal, () => link.slot?.assists ?? [], showSeat);
  // A refused change leaves the lobby as it was, and the switch must go back to match.
  link.on("error", showSeat, signal);
  watchLobby(
    link,
    signal,
    ({ game }) => ({ game, playing: link.slot?.playing === true }),
    ({ game, playing }) => {
      const moves = lessonsOf(gameClient(game));
      for (const { assist, element } of toggles) element.hidden = !moves.some((move) => isExcused(move, [assist]));
      group.hidden = playing || toggles.every(({ element }) => element.hidden);
    },
  );
  return group;
}

/** Asks first when there is something to lose. */
function leaveButton(link: PhoneLink, onLeave: () => void, signal: AbortSignal): HTMLElement {
  return button("Leave the party", () => {
    const cost = link.lobby && link.slot && costOfLeaving(link.lobby, link.slot);
    if (!cost) return onLeave();
    openSheet("Leave the party?", signal, (_, close) => [
      el("div", {}, cost),
      button("Leave anyway", onLeave),
      button("Stay", close, "main"),
    ]);
  });
}

function accountButton(link: PhoneLink, closeMenu: () => void): HTMLElement {
  return button("Account", () => {
    closeMenu();
    import("./worlds/account-sheet.ts").then(
      ({ openAccountSheet }) => openAccountSheet(link),
      () => toast("That didn't load. Reload this page and try again."),
    );
  });
}

export function partyMenu(link: PhoneLink, onLeave: () => void, close: () => void, signal: AbortSignal): HTMLElement[] {
  return [
    assists(link, signal),
    el("div", {}, el("h3", { className: "ui-heading" }, "Players"), roster(link, signal)),
    accountButton(link, close),
    leaveButton(link, onLeave, signal),
  ];
}
