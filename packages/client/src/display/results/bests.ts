/** What the results say of personal bests. */
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../../games/offer.ts";
import { el } from "../../ui/dom.ts";
import { soloFacts } from "../../ui/progress/solo-facts.ts";
import { isolated } from "../../ui/wording.ts";
import { soloWords } from "../../words/progress.ts";
import "./bests.css";

type Result = ServerMessages["game:over"];

export function newBestTag({ standings }: Result): string | false {
  const names = standings.filter(({ isNewBest }) => isNewBest).map(({ name }) => name);
  return names[0] !== undefined && soloWords.newBestFor({ count: names.length, name: isolated(names[0]) });
}

/** Gives the standings one more row when a person played alone. */
export function withSoloFacts(table: HTMLElement, { game, standings }: Result): HTMLElement {
  const { solo, isNewBest } = standings.find((standing) => standing.solo) ?? {};
  if (!solo) return table;
  table.append(el("li", { className: "solo-standing" }, soloFacts(gameClient(game), solo, isNewBest)));
  table.style.setProperty("--rows", String(table.children.length));
  return table;
}
