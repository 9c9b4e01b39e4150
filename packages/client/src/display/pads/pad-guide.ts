import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import { GAME_CLIENTS } from "../../games/registry.ts";
import type { Pad, PadHint } from "../../input/pad.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { type Child, el, fill } from "../../ui/dom.ts";
import { linkNotice } from "../../ui/link-notice.ts";
import { isolated } from "../../ui/wording.ts";
import { heroColor } from "../hero-badge.ts";
import { bodyHints } from "./pad-body.ts";
import type { PadPlayer } from "./pad-player.ts";
import type { PadPlayers } from "./pad-players.ts";
import "./pad-guide.css";

function hintsFor(pad: Pad, slot: Slot, lobby: Lobby): readonly PadHint[] {
  const client = GAME_CLIENTS[lobby.game];
  const moves = bodyHints(pad, lessonsOf(client));
  if (slot.playing) return client?.padControls?.hints ?? moves;
  if (lobby.phase === "playing" && !client?.needsWorld) return [];
  const practice = lobby.phase === "results" ? [] : moves;
  if (slot.ready) {
    const skip: PadHint[] = lobby.waitingForOthers ? [{ buttons: ["start"], does: "Start now" }] : [];
    return [...skip, { buttons: ["back"], does: "Wait" }, ...practice];
  }
  return [
    { buttons: ["start"], does: lobby.phase === "results" ? "Rematch" : "Ready" },
    { buttons: ["hero"], does: "Hero" },
    ...practice,
    { buttons: ["back"], does: "Leave" },
  ];
}

function keyHint(pad: Pad, { buttons, does }: PadHint): HTMLElement {
  return el("span", {}, ...buttons.map((button) => el("kbd", {}, pad.labels[button])), does);
}

function playerGuide({ pad, link: { slot, lobby, status } }: PadPlayer): Child[] {
  const notice = linkNotice(status);
  if (notice) return [el("span", {}, notice.title), keyHint(pad, { buttons: ["back"], does: "Cancel" })];
  if (!slot || !lobby) return [];
  const who = el("i", { style: { "--hero": heroColor(slot.heroId) } });
  if (slot.idle) return [who, el("span", {}, "Still there? Move to keep your seat")];
  return [who, ...hintsFor(pad, slot, lobby).map((hint) => keyHint(pad, hint))];
}

/** One line of keys: how to join without a phone, and then what the latest such player can press. */
export function padGuide(link: DisplayLink, pads: PadPlayers): HTMLElement {
  const guide = el("div", { className: "pad-guide chip" });
  const show = (): void => {
    const { latest, freeKeys, putOut } = pads;
    if (putOut && !latest?.link.slot?.playing) {
      const news = el("span", {}, `${isolated(putOut.name)}: ${linkNotice(putOut.status)?.title}`);
      fill(guide, news, keyHint(putOut.pad, { buttons: ["start"], does: "Join again" }));
    } else if (latest) {
      const second = freeKeys && link.lobby?.phase === "lobby";
      fill(guide, ...playerGuide(latest), second && keyHint(freeKeys, { buttons: ["start"], does: "Add a player" }));
    } else if (freeKeys && link.lobby?.phase === "lobby") {
      const key = el("kbd", {}, freeKeys.labels.start);
      fill(guide, el("span", {}, "No phone? Press ", key, " or a gamepad's ", el("kbd", {}, "A")));
    } else fill(guide);
  };
  link.on("lobby_update", show);
  pads.on("change", show);
  return guide;
}
