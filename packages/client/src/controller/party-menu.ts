import { ASSISTS, type Assist } from "@romp/shared/protocol/lobby";
import { gameClient } from "../games/offer.ts";
import { isExcused, lessonsOf } from "../kit/lessons.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { costOfLeaving } from "../ui/cost-of-leaving.ts";
import { el } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button, toggle } from "../ui/widgets.ts";
import { phoneWords } from "../words/phone.ts";
import { languageField } from "./language-field.ts";
import { roster } from "./roster.ts";
import { openSheet } from "./sheet.ts";

const assistTexts = (): Record<Assist, [label: string, detail: string]> => ({
  auto_run: [phoneWords.autoRun(), phoneWords.autoRunDetail()],
  no_jump: [phoneWords.noJump(), phoneWords.noJumpDetail()],
  no_plank: [phoneWords.noPlank(), phoneWords.noPlankDetail()],
  gentle: [phoneWords.gentle(), phoneWords.gentleDetail()],
});

function assists(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const group = el("fieldset", { className: "ui-group" }, el("legend", {}, phoneWords.assists()));
  // Kept here as well, so that a second tap before the server has answered does not undo the first.
  let chosen = new Set<Assist>();
  const toggles = ASSISTS.map((assist) => ({
    assist,
    ...toggle(...assistTexts()[assist], (on) => {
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
      // Only a world has no moves to learn, and there is nobody to keep up with in one.
      const helps = (assist: Assist): boolean => moves.some((move) => assist === "gentle" || isExcused(move, [assist]));
      for (const { assist, element } of toggles) element.hidden = !helps(assist);
      group.hidden = playing || toggles.every(({ element }) => element.hidden);
    },
  );
  return group;
}

/** Asks first when there is something to lose. */
function leaveButton(link: PhoneLink, onLeave: () => void, signal: AbortSignal): HTMLElement {
  return button(phoneWords.leave(), () => {
    const cost = link.lobby && link.slot && costOfLeaving(link.lobby, link.slot);
    if (!cost) return onLeave();
    openSheet(phoneWords.askToLeave(), signal, (_, close) => [
      el("div", {}, cost),
      button(phoneWords.leaveAnyway(), onLeave),
      button(phoneWords.stay(), close, "main"),
    ]);
  });
}

/** Nobody steps out of a match that they are in. */
function watchButton(link: PhoneLink): HTMLElement {
  const watch = button(phoneWords.justWatch(), () => link.send("audience:join"));
  watch.hidden = link.slot?.playing === true && !link.lobby?.worldId;
  return watch;
}

function accountButton(link: PhoneLink, closeMenu: () => void): HTMLElement {
  return button(phoneWords.account(), () => {
    closeMenu();
    import("./worlds/account-sheet.ts").then(
      ({ openAccountSheet }) => openAccountSheet(link),
      () => toast(phoneWords.accountFailed()),
    );
  });
}

function progressButton(link: PhoneLink, closeMenu: () => void): HTMLElement {
  return button(phoneWords.progress(), () => {
    closeMenu();
    import("./progress/progress-sheet.ts").then(
      ({ openProgressSheet }) => openProgressSheet(link),
      () => toast(phoneWords.progressFailed()),
    );
  });
}

export function partyMenu(link: PhoneLink, onLeave: () => void, close: () => void, signal: AbortSignal): HTMLElement[] {
  return [
    assists(link, signal),
    el("div", {}, el("h3", { className: "ui-heading" }, phoneWords.players()), roster(link, signal)),
    progressButton(link, close),
    languageField(),
    accountButton(link, close),
    watchButton(link),
    leaveButton(link, onLeave, signal),
  ];
}
