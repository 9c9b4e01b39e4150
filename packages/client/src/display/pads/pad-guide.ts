import { lookOf } from "@romp/shared/looks";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { gameClient } from "../../games/offer.ts";
import type { Pad, PadButton, PadHint } from "../../input/pad.ts";
import { gameLinkOf } from "../../kit/game-link.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { linkNotice } from "../../ui/link-notice.ts";
import { isolated } from "../../ui/wording.ts";
import { padWords } from "../../words/pads.ts";
import { heroColor } from "../hero-badge.ts";
import { bodyHints } from "./pad-body.ts";
import type { PadPlayer } from "./pad-player.ts";
import type { PadPlayers } from "./pad-players.ts";
import { VOTE_BUTTONS } from "./pad-vote.ts";
import "./pad-guide.css";

/** The buttons for the moves that this seat has just now. */
export function moveHints(pad: Pad, link: PhoneLink): PadHint[] {
  const client = link.lobby ? gameClient(link.lobby.game) : undefined;
  const shown = link.slot?.playing ? client?.shownMoves?.(gameLinkOf(link)) : undefined;
  return bodyHints(pad, lessonsOf(client), client?.captions?.(), shown);
}

function hintsFor({ pad, link }: PadPlayer, slot: Slot, lobby: Lobby): readonly PadHint[] {
  const client = gameClient(lobby.game);
  const moves = moveHints(pad, link);
  if (slot.playing) return client?.padControls?.hints ?? moves;
  if (lobby.phase === "playing" && !client?.needsWorld) return [{ buttons: [], does: padWords.watching() }];
  if (lobby.cup?.stage === "vote") {
    return [
      { buttons: VOTE_BUTTONS, does: padWords.vote() },
      { buttons: ["hero"], does: padWords.hero() },
      { buttons: ["back"], does: slot.ready ? padWords.wait() : padWords.leave() },
    ];
  }
  const practice = lobby.phase === "results" ? [] : moves;
  const again = lobby.cup ? padWords.again() : padWords.rematch();
  if (slot.ready) {
    const skip: PadHint[] = lobby.waitingForOthers ? [{ buttons: ["start"], does: padWords.startNow() }] : [];
    return [...skip, { buttons: ["back"], does: padWords.wait() }, ...practice];
  }
  return [
    { buttons: ["start"], does: lobby.phase === "results" ? again : padWords.ready() },
    { buttons: ["hero"], does: padWords.hero() },
    ...practice,
    { buttons: ["back"], does: padWords.leave() },
  ];
}

/** A TV's remote lacks some of these keys, so their hints can be pressed instead. */
const MENU_BUTTONS: readonly PadButton[] = ["start", "hero", "back"];

function pressable(pad: Pad, button: PadButton, ...words: Child[]): HTMLElement {
  const hint = el("button", { type: "button", onclick: () => pad.tap(button) }, ...words);
  // A clicked button that kept the focus would take Enter and Space from the keyboard's player.
  hint.onmousedown = (event) => event.preventDefault();
  // Someone who tries the arrows before pressing Enter must still get what Enter promises.
  hint.toggleAttribute("data-first-stop", pad.id === "arrows" && button === "start");
  return hint;
}

export function keyHint(pad: Pad, { buttons, does }: PadHint): HTMLElement {
  const words = [...buttons.map((button) => el("kbd", {}, pad.labels[button])), does];
  const menuButton = buttons.find((button) => MENU_BUTTONS.includes(button));
  return menuButton ? pressable(pad, menuButton, ...words) : el("span", {}, ...words);
}

function playerGuide(player: PadPlayer): Child[] {
  const { pad, link } = player;
  const { slot, lobby, status } = link;
  const notice = linkNotice(status);
  if (notice) return [el("span", {}, notice.title), keyHint(pad, { buttons: ["back"], does: padWords.cancel() })];
  if (!slot || !lobby) return [];
  const who = el("i", { style: { "--hero": heroColor(lookOf(slot)) } });
  if (slot.idle) return [who, el("span", {}, padWords.stillThere())];
  return [who, ...hintsFor(player, slot, lobby).map((hint) => keyHint(pad, hint))];
}

/** The sentence stays whole for translators, and is then cut where its keys are marked. */
function invitation({ labels }: Pad): Child[] {
  const sentence = padWords.noPhone({ key: `\t${labels.start}\t`, button: "\tA\t" });
  return sentence.split("\t").map((piece, index) => (index % 2 ? el("kbd", {}, piece) : piece));
}

/** Counts a key's frame as three letters. */
function lettersIn(guide: HTMLElement): number {
  return Math.max(1, lettersWide(guide.textContent) + 3 * guide.querySelectorAll("kbd").length);
}

/** One line of keys: how to join without a phone, and then what the latest such player can press. */
export function padGuide(link: DisplayLink, pads: PadPlayers): HTMLElement {
  const guide = el("div", { className: "pad-guide chip" });
  const show = (): void => {
    const { latest, freeKeys, putOut } = pads;
    const isBetweenRounds = link.lobby?.cup?.stage === "vote" || link.lobby?.cup?.stage === "card";
    // The time, the goal and who is up next leave no room, and a second line would cover the seats.
    const isStripFull = link.lobby?.clock?.isTogether && link.lobby.people.some(({ isNext }) => isNext);
    if (putOut && !latest?.link.slot?.playing) {
      const news = el(
        "span",
        {},
        padWords.putOut({ name: isolated(putOut.name), reason: linkNotice(putOut.status)?.title ?? "" }),
      );
      fill(guide, news, keyHint(putOut.pad, { buttons: ["start"], does: padWords.joinAgain() }));
    } else if (latest) {
      const second = freeKeys && link.lobby?.phase === "lobby";
      fill(
        guide,
        ...playerGuide(latest),
        second && keyHint(freeKeys, { buttons: ["start"], does: padWords.addPlayer() }),
      );
    } else if (freeKeys && !isStripFull && (link.lobby?.phase === "lobby" || isBetweenRounds)) {
      fill(guide, pressable(freeKeys, "start", ...invitation(freeKeys)));
    } else fill(guide);
    guide.style.setProperty("--letters", String(lettersIn(guide)));
  };
  link.on("lobby_update", show);
  pads.on("change", show);
  return guide;
}
