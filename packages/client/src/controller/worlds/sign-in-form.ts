import { el, fill } from "../../ui/dom.ts";
import { button, choice } from "../../ui/widgets.ts";
import { accountWords } from "../../words/account.ts";
import { form } from "./step-panel.ts";

type SignInMode = "login" | "register";

/** A phone that has signed in before starts at Sign in, and any other at a new account. */
export function signInForm(
  knownEmail: string,
  why: string,
  submit: (email: string, password: string, how: SignInMode) => void,
): HTMLElement {
  let how: SignInMode = knownEmail ? "login" : "register";
  const plainText = { autocapitalize: "none", spellcheck: false };
  // Not type="email", for which Chromium turns an accented domain into Punycode and other browsers do not.
  const email = el("input", { ...plainText, inputMode: "email", autocomplete: "username", value: knownEmail });
  const password = el("input", {
    ...plainText,
    id: "world-password",
    type: "password",
    enterKeyHint: "go",
    attributes: { "aria-describedby": "world-password-advice" },
  });
  const reveal = button(accountWords.show(), () => {
    password.type = password.type === "password" ? "text" : "password";
    fill(reveal, password.type === "password" ? accountWords.show() : accountWords.hide());
  });
  const advice = el("small", { id: "world-password-advice" });
  const go = el("button", { className: "ui-button main" });

  const modes = choice<SignInMode>(
    why,
    [
      ["register", accountWords.isNew()],
      ["login", accountWords.hasAccount()],
    ],
    choose,
  );
  function choose(chosen: SignInMode): void {
    how = chosen;
    modes.show(how);
    password.autocomplete = how === "login" ? "current-password" : "new-password";
    fill(advice, how === "register" && accountWords.passwordAdvice());
    fill(go, how === "login" ? accountWords.signIn() : accountWords.register());
  }
  choose(how);

  return form(
    () => submit(email.value, password.value, how),
    modes.element,
    el("label", {}, accountWords.email(), email),
    el(
      "div",
      { className: "world-field" },
      el("label", { htmlFor: password.id }, accountWords.password()),
      el("div", { className: "world-row" }, password, reveal),
      advice,
    ),
    go,
  );
}
