import type { Card } from "../../kit/game-client.ts";
import { LESSON_ICONS } from "../../kit/lessons.ts";
import { type Box, rem } from "../../kit/stage/frame.ts";
import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { lettersWide } from "../../ui/letters-wide.ts";
import { cupWords } from "../../words/cup.ts";
import type { LobbyScene } from "./lobby-scene.ts";
import "./how-to-steps.css";

const WIDEST_STEP = 300;
const GAP = 6;
/** The part of a step's height that its hero has. The words have the rest. */
const PICTURE_SHARE = 0.6;

/** A game's steps side by side in `area`. A hero on `stage` shows each move, for whoever cannot read its words. */
export function howToSteps(stage: LobbyScene, howTo: Card["howTo"], area: Box): HTMLElement {
  const pitch = Math.min(WIDEST_STEP, area.width / howTo.length);
  const [width, pictureHeight] = [pitch - GAP, PICTURE_SHARE * area.height];
  const steps = howTo.map((step, index) => ({
    ...step,
    x: area.left + area.width / 2 + (index - (howTo.length - 1) / 2) * pitch,
  }));
  stage.teach(steps.map(({ move, x }) => ({ move, x, top: area.top, width, height: area.height, pictureHeight })));

  const letters = Math.max(...howTo.map(({ text }) => lettersWide(text)));
  // The size at which the longest text fills its room, when a letter takes about a square em with the gaps.
  const fontSize = Math.sqrt((width * (area.height - pictureHeight)) / (1.05 * letters));
  const items = steps.map(({ move, text, x }) => {
    const style = { left: rem(x - width / 2), top: rem(area.top), width: rem(width), height: rem(area.height) };
    return el("li", { style }, el("i", {}, icon(LESSON_ICONS[move])), el("span", {}, text));
  });
  const style = { "--picture-height": rem(pictureHeight), "--fitted": rem(fontSize) };
  return el("ol", { className: "how-to", ariaLabel: cupWords.howToPlay(), style }, ...items);
}
