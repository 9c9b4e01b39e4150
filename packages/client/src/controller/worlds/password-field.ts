import { el, fill } from "../../ui/dom.ts";
import { button } from "../../ui/widgets.ts";
import { accountWords } from "../../words/account.ts";

interface PasswordField {
  element: HTMLElement;
  input: HTMLInputElement;
  /** A new password gets advice, and a password manager's offer of one. */
  askFor(kind: PasswordKind): void;
}

type PasswordKind = "current-password" | "new-password";

let fields = 0;

export function passwordField(label: string, kind: PasswordKind): PasswordField {
  const id = `password-${++fields}`;
  const advice = el("small", { id: `${id}-advice` });
  const input = el("input", {
    id,
    type: "password",
    spellcheck: false,
    enterKeyHint: "go",
    attributes: { autocapitalize: "none", "aria-describedby": advice.id },
  });
  const reveal = button(accountWords.show(), () => {
    input.type = input.type === "password" ? "text" : "password";
    fill(reveal, input.type === "password" ? accountWords.show() : accountWords.hide());
  });
  function askFor(wanted: PasswordKind): void {
    input.autocomplete = wanted;
    fill(advice, wanted === "new-password" && accountWords.passwordAdvice());
  }
  askFor(kind);
  const row = el("div", { className: "world-row" }, input, reveal);
  const element = el("div", { className: "world-field" }, el("label", { htmlFor: id }, label), row, advice);
  return { element, input, askFor };
}
