import { type Child, el } from "../../../ui/dom.ts";
import { type IconName, icon } from "../../../ui/icon.ts";
import "./card.css";

/** Something to read with the phone in hand, and what can be done about it. A string becomes a paragraph. */
export function card(
  title: string,
  contents: Child[],
  actions: HTMLElement[],
  picture: IconName = "camera",
): HTMLElement {
  const paragraphs = contents.map((child) => (typeof child === "string" ? el("p", {}, child) : child));
  return el(
    "section",
    { className: "camera-card", ariaLabel: title },
    el("div", { role: "alert", tabIndex: 0 }, el("h2", {}, icon(picture), title), ...paragraphs),
    el("footer", {}, ...actions),
  );
}

/** Numbered steps, in which *starred words* are the ones to look for on the screen. */
export function steps(...lines: string[]): HTMLElement {
  const marked = (line: string): Child[] => line.split("*").map((part, at) => (at % 2 ? el("b", {}, part) : part));
  return el("ol", { className: "camera-steps" }, ...lines.map((line) => el("li", {}, el("span", {}, ...marked(line)))));
}
