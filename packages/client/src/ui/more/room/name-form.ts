import { cleanName } from "@romp/shared/protocol/typed-text";
import { roomWords } from "../../../words/room.ts";
import { el } from "../../dom.ts";

export function nameForm(value: string, verb: string, submit: (name: string) => void): HTMLElement {
  const input = el("input", { type: "text", value, dir: "auto", required: true, attributes: { autocomplete: "off" } });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    input.value = cleanName(input.value);
    if (input.reportValidity()) submit(input.value);
  };
  return el(
    "form",
    { className: "room-name", onsubmit },
    el("label", {}, el("span", { className: "ui-heading" }, roomWords.name()), input),
    el("button", { className: `ui-button ${value ? "plain" : "main"}` }, verb),
  );
}
