import { moreWords } from "../../words/more.ts";
import { type Child, el, fill } from "../dom.ts";
import { icon } from "../icon.ts";
import { button } from "../widgets.ts";
import { TOPICS, type Topic, type TopicContext } from "./topics.ts";
import "./more.css";

function row(label: string, open: () => void): HTMLButtonElement {
  const element = button(label, open);
  element.classList.add("more-row");
  element.append(icon("right"));
  return element;
}

/** The `everyday` controls and then a More row, which puts a list of topics in their place. */
export function withMore(everyday: Child[], context: TopicContext): HTMLElement[] {
  const more = row(moreWords.more(), () => showList());
  more.classList.add("quiet");
  const front = el("div", { className: "host-panel" }, ...everyday, TOPICS.length > 0 && more);
  const page = el("section", { className: "host-panel more-page", hidden: true });
  let visit = new AbortController();

  function leavePage(): void {
    visit.abort();
    visit = new AbortController();
    fill(page);
    page.hidden = true;
    front.hidden = false;
  }

  function showPage(title: string, goBack: () => void): void {
    leavePage();
    const back = button(icon("left"), goBack);
    back.ariaLabel = moreWords.back();
    page.ariaLabel = title;
    fill(page, el("div", { className: "more-title" }, back, el("h3", {}, title)));
    page.hidden = false;
    front.hidden = true;
    // The row that had the focus has gone, and a remote must have somewhere to move from.
    back.focus();
  }

  function showList(from?: Topic): void {
    showPage(moreWords.more(), () => {
      leavePage();
      more.focus();
    });
    const rows = TOPICS.map((topic) => row(topic.title(), () => void showTopic(topic)));
    page.append(el("div", { className: "more-list" }, ...rows));
    if (from) rows[TOPICS.indexOf(from)]?.focus();
  }

  async function showTopic(topic: Topic): Promise<void> {
    showPage(topic.title(), () => showList(topic));
    const { signal } = visit;
    const loaded = await topic.load().catch(() => null);
    if (signal.aborted) return;
    const rows = loaded?.page({ ...context, signal }) ?? [el("p", { role: "alert" }, moreWords.failed())];
    page.append(el("div", { className: "host-panel" }, ...rows));
  }

  context.signal.addEventListener("abort", () => visit.abort());
  // The big screen keeps its panel while shut, and must open on the everyday controls. "close" does not bubble.
  addEventListener("close", ({ target }) => target === page.closest("dialog") && leavePage(), {
    capture: true,
    signal: context.signal,
  });
  return [front, page];
}
