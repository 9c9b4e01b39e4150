import { el, fill } from "../../ui/dom.ts";
import { ROOMY_SEATS } from "../../ui/seating.ts";
import { crowdWords } from "../../words/crowd.ts";
import { type Line, standingRow, tableOf } from "../results/standing-row.ts";
import type { ScreenContext } from "../screen-context.ts";

/** Five pages come round twice before the finale ends. */
const PAGE_MS = 5500;

/** A crowd's final standings, a page at a time, so that everyone's award is seen. */
export function awardPages(
  { link, signal }: ScreenContext,
  lines: readonly (Line & { place: number; points: number })[],
): HTMLElement {
  const count = lines.length;
  const pageCount = Math.ceil(count / ROOMY_SEATS);
  const firstOn = (page: number): number => Math.ceil((page * count) / pageCount);
  const holder = el("div", { className: "award-pages" });
  let life = new AbortController();
  let page = 0;
  const turn = (): void => {
    life.abort();
    life = new AbortController();
    const [from, to] = [firstOn(page), firstOn(page + 1)];
    const rows = lines.slice(from, to).map((line) => {
      const row = standingRow(link, line, life.signal);
      row.show(line.place, line.points);
      return row;
    });
    fill(holder, el("p", { className: "outlined" }, crowdWords.page({ from: from + 1, to, count })), tableOf(rows));
    page = (page + 1) % pageCount;
  };
  turn();
  const timer = setInterval(turn, PAGE_MS);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    life.abort();
  });
  return holder;
}
