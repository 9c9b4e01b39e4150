import type { SoloResult } from "@romp/shared/protocol/progress";
import { soloWords } from "../../words/progress.ts";
import { el, fill } from "../dom.ts";
import type { GameListing } from "../game-menu.ts";
import { markText } from "./mark-text.ts";
import "./solo-facts.css";

/** What someone who played alone has in place of rivals: their best, how long they moved, and how hard. */
export function soloFacts(
  game: GameListing | undefined,
  { way, best, activeMs, effort }: SoloResult,
  isNewBest = false,
): HTMLElement {
  const fact = (label: string, value: string | Promise<string>): HTMLElement => {
    const figure = el("dd");
    void Promise.resolve(value).then((text) => fill(figure, text));
    return el("div", {}, el("dt", {}, label), figure);
  };
  const seconds = Math.round(activeMs / 1000);
  const isBody = way === "body";
  return el(
    "dl",
    { className: "solo-facts" },
    fact(isNewBest ? soloWords.oldBest() : soloWords.best(), best === null ? soloWords.first() : markText(game, best)),
    fact(
      isBody ? soloWords.moving() : soloWords.tapping(),
      soloWords.duration({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 }),
    ),
    effort !== null && fact(isBody ? soloWords.effort() : soloWords.pace(), soloWords.percent({ share: effort })),
  );
}
