import { type Child, el } from "./dom.ts";
import "./widgets.css";

export function button(label: Child, onclick: () => void, tone: "main" | "plain" = "plain"): HTMLButtonElement {
  return el("button", { type: "button", className: `ui-button ${tone}`, onclick }, label);
}

/** A control whose value is the server's: a tap only asks, and `show` gives the answer. */
interface Control<Value> {
  element: HTMLElement;
  show(value: Value): void;
}

let groups = 0;

/** A row of radio buttons, each given as a value and its label. */
export function choice<Value>(
  legend: string,
  options: readonly (readonly [Value, string])[],
  ask: (value: Value) => void,
): Control<Value> {
  const name = `choice-${++groups}`;
  const inputs = options.map(([value]) => el("input", { type: "radio", name, onchange: () => ask(value) }));
  const labels = options.map(([, label], index) => el("label", {}, inputs[index], el("span", {}, label)));
  const row = el("div", { className: "ui-choice" }, ...labels);
  return {
    element: el("fieldset", { className: "ui-group" }, el("legend", {}, legend), row),
    show(value): void {
      for (const [index, input] of inputs.entries()) input.checked = options[index]?.[0] === value;
    },
  };
}

export function toggle(label: string, detail: string, ask: (on: boolean) => void): Control<boolean> {
  const input = el("input", { type: "checkbox", onchange: () => ask(input.checked) });
  return {
    element: el("label", { className: "ui-toggle" }, el("span", {}, label, " ", el("small", {}, detail)), input),
    show(on): void {
      input.checked = on;
    },
  };
}
