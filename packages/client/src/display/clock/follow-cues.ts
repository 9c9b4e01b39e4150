import { AT_REST } from "@romp/shared/input/input-state";
import { type Look, lookOf } from "@romp/shared/looks";
import { gameClient } from "../../games/offer.ts";
import { heroPortrait } from "../../kit/heroes/portrait.ts";
import type { HeroMove } from "../../kit/heroes/stance.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { el, fill } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icon.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { cueWords } from "../../words/clock.ts";
import { type CueId, CueReader } from "./cue-reader.ts";
import "./follow-cues.css";

const READ_EVERY_MS = 50;
const PORTRAIT_PX = 480;
const SIGNS: Record<CueId, IconName> = {
  watch: "star",
  run: "foot",
  freeze: "still",
  jump: "jump",
  duck: "duck",
  left: "left",
  center: "center",
  right: "right",
  plank: "duck",
  pose: "arms",
};

function showCues(link: DisplayLink, panel: HTMLElement, id: string, look: Look, signal: AbortSignal): void {
  const reader = new CueReader(lessonsOf(gameClient(link.lobby?.game ?? "")));
  const portraits = new Map<HeroMove, HTMLElement>();
  let shown = "";
  const read = (): void => {
    const cue = reader.cueAt(link.inputs.get(id) ?? AT_REST, performance.now());
    if (JSON.stringify(cue) === shown) return;
    shown = JSON.stringify(cue);
    const portrait = portraits.get(cue.move) ?? heroPortrait(look, PORTRAIT_PX / devicePixelRatio, cue.move);
    portraits.set(cue.move, portrait);
    portrait.removeAttribute("style");
    const word = cueWords[cue.id]();
    const call = el("b", { style: { "--letters": String(lettersWide(word)) } }, word);
    fill(panel, el("div", { dataset: { cue: cue.id } }, icon(SIGNS[cue.id]), portrait, call));
  };
  link.on("input:event", ({ playerId, type }) => playerId === id && reader.fire(type, performance.now()), signal);
  const timer = setInterval(read, READ_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  read();
}

/** While a round has a hero to copy, the game stands aside for that hero's move, large. */
export function followCues(link: DisplayLink, signal: AbortSignal): HTMLElement {
  const panel = el("aside", { className: "follow-cues" });
  let life = new AbortController();
  watchLobby(
    link,
    signal,
    ({ clock, slots }) => {
      const id = clock?.leaderId;
      const look = id && lookOf(slots.find(({ playerId }) => playerId === id));
      return id && look ? { id, look } : null;
    },
    (leader) => {
      life.abort();
      life = new AbortController();
      panel.hidden = !leader;
      document.body.classList.toggle("following", leader !== null);
      if (leader) showCues(link, panel, leader.id, leader.look, life.signal);
    },
  );
  return panel;
}
