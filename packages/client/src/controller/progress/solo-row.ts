import type { SoloResult } from "@romp/shared/protocol/progress";
import { gameClient } from "../../games/offer.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { soloFacts } from "../../ui/progress/solo-facts.ts";
import { button } from "../../ui/widgets.ts";
import { soloWords } from "../../words/progress.ts";
import { openProgressSheet } from "./progress-sheet.ts";
import "./solo-row.css";

/** The foot of the result card of someone who played alone. With no profile, they can keep what they have just done. */
export function soloRow(
  link: PhoneLink,
  { game, solo, isNewBest }: { game: string; solo: SoloResult; isNewBest?: boolean },
): HTMLElement {
  const keep = button(soloWords.keep(), () => openProgressSheet(link));
  const kept = new AbortController();
  link.on("profiles", ({ inUse }) => inUse && keep.remove(), kept.signal);
  link.on("game_started", () => kept.abort(), kept.signal);
  return el("div", { className: "solo-row" }, soloFacts(gameClient(game), solo, isNewBest), !solo.isKept && keep);
}
