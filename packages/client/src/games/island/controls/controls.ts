import type { IslandScene } from "@romp/shared/games/island/view";
import { refusals } from "@romp/shared/games/island/words";
import Phaser from "phaser";
import {
  type ControlsContext,
  el,
  type GameLink,
  gamepadPads,
  keyboardPad,
  type Pad,
  type ShowScene,
  toggle,
} from "../../../kit/index.ts";
import { type Art, pictureOf } from "../art/art.ts";
import { SAMPLES } from "../art/pieces.ts";
import { EMOTE_ARTS, SHELL } from "../art/tokens.ts";
import type { OwnPlayer } from "../play/own-player.ts";
import { playHere } from "../play/players-here.ts";
import { words } from "../words.ts";
import { emoteKeys, toolKeys } from "./keys.ts";
import { steerByPad } from "./pad-controls.ts";
import { thumbStick } from "./stick.ts";
import { SurroundingsScene } from "./surroundings.ts";
import "./controls.css";

function keyGuide(arrows: Pad, wasd: Pad): HTMLElement {
  const guide = el("p", { className: "island-guide" });
  const show = (): void => {
    const { up, left, down, right } = wasd.labels;
    const { a, b, x, y } = arrows.labels;
    const walk = up + left + down + right;
    setText(guide, words.keyGuide({ walk, build: a, next: x, remove: b, emote: y }));
  };
  for (const pad of [arrows, wasd]) pad.on("labels", show);
  show();
  return guide;
}

/** There is nothing to practise in the lobby, so it shows what is to come. */
function welcome(): HTMLElement {
  const line = (art: Art, text: string): HTMLElement => el("li", {}, pictureOf(art), text);
  return el(
    "ul",
    { className: "island-welcome" },
    line(SHELL, words.welcomeGather()),
    line(SAMPLES.lantern, words.welcomeBuild()),
    line(EMOTE_ARTS.wave, words.welcomeFriends()),
  );
}

function guestSwitch(link: GameLink, player: OwnPlayer, signal: AbortSignal): HTMLElement {
  const { element, show } = toggle(words.guestsMayBuild(), "", (allowed) => {
    link.send("set_guest_building", { allowed });
    // A focused checkbox would keep the arrow keys to itself.
    element.querySelector("input")?.blur();
  });
  show(player.island.guestsMayBuild);
  for (const news of ["game:event", "error"] as const) link.on(news, () => show(player.island.guestsMayBuild), signal);
  return element;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A player's own window on the island, under a thumb stick and keys. A keyboard or a gamepad works too. */
export function mountIslandControls(root: HTMLElement, context: ControlsContext, showScene: ShowScene): void {
  const { link, body, scene, signal } = context;
  const player = playHere(link, scene as IslandScene | null, signal);
  if (!player) {
    root.append(welcome());
    return;
  }
  const stick = thumbStick((tilt) => player.tilt(tilt, performance.now()));
  body.on("release", stick.release, signal);
  addEventListener("orientationchange", stick.release, { signal });
  const [arrows, wasd] = [keyboardPad("arrows", signal), keyboardPad("wasd", signal)];
  for (const pad of [arrows, wasd, ...gamepadPads(signal)]) {
    steerByPad(player, pad, signal);
  }

  const view = el("div", { className: "island-view" });
  const tools = toolKeys(player);
  const shells = el("output", { ariaLabel: words.shells() });
  const refusal = el("p", { className: "island-refusal", role: "alert" });
  const controls = el(
    "div",
    { className: "island-controls" },
    view,
    stick.element,
    el("div", { className: "island-purse" }, pictureOf(SHELL), shells),
    emoteKeys(player),
    player.ownsWorld && guestSwitch(link, player, signal),
    refusal,
    keyGuide(arrows, wasd),
    tools.element,
  );
  root.append(controls);

  const refresh = (): void => {
    const nowMs = performance.now();
    const reason = player.refusalAt(nowMs);
    const { x, y } = player.predictor.shownAt(nowMs);
    setText(shells, String(player.shells));
    setText(refusal, reason ? refusals[reason]() : "");
    Object.assign(controls.dataset, { x, y });
    tools.refresh();
  };
  const game = showScene(view, new SurroundingsScene(link, player, view, signal), signal);
  game.events.on(Phaser.Core.Events.POST_STEP, refresh);
}
