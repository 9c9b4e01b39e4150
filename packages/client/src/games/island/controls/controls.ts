import { type IslandScene, REFUSALS } from "@romp/shared/games/island/view";
import { gamepadPads } from "../../../input/gamepad.ts";
import { keyboardPad } from "../../../input/keyboard.ts";
import type { Pad } from "../../../input/pad.ts";
import type { GameLink } from "../../../kit/game-link.ts";
import { el } from "../../../ui/dom.ts";
import { toggle } from "../../../ui/widgets.ts";
import type { ControlsContext } from "../../game-client.ts";
import { type Art, pictureOf } from "../art/art.ts";
import { SAMPLES } from "../art/pieces.ts";
import { EMOTE_ARTS, SHELL } from "../art/tokens.ts";
import type { OwnPlayer } from "../play/own-player.ts";
import { playHere } from "../play/players-here.ts";
import { emoteKeys, toolKeys } from "./keys.ts";
import { steerByPad } from "./pad-controls.ts";
import { thumbStick } from "./stick.ts";
import { showSurroundings } from "./surroundings.ts";
import "./controls.css";

function keyGuide(arrows: Pad, wasd: Pad): HTMLElement {
  const guide = el("p", { className: "island-guide" });
  const show = (): void => {
    const { up, left, down, right } = wasd.labels;
    const { a, b, x, y } = arrows.labels;
    const walk = up + left + down + right;
    setText(guide, `Arrows or ${walk} walk · ${a} builds · ${x} next piece · ${b} removes · ${y} emotes`);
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
    line(SHELL, "Run over shells to gather them"),
    line(SAMPLES.lantern, "Spend them to build. It all stays"),
    line(EMOTE_ARTS.wave, "Friends can drop in at any time"),
  );
}

function guestSwitch(link: GameLink, player: OwnPlayer, signal: AbortSignal): HTMLElement {
  const { element, show } = toggle("Guests may build", "", (allowed) => {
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
export function mountIslandControls(root: HTMLElement, { link, body, scene, signal }: ControlsContext): void {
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
  const shells = el("output", { ariaLabel: "Shells" });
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
    setText(refusal, reason ? REFUSALS[reason] : "");
    Object.assign(controls.dataset, { x, y });
    tools.refresh();
  };
  showSurroundings(view, link, player, refresh, signal);
}
