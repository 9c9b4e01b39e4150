import { el, fill } from "../../ui/dom.ts";
import { choice } from "../../ui/widgets.ts";
import { accountWords } from "../../words/account.ts";
import { passwordField } from "./password-field.ts";
import { form } from "./step-panel.ts";

type SignInMode = "login" | "register";

/** A phone that has signed in before starts at Sign in, and any other at a new account. */
export function signInForm(
  knownEmail: string,
  why: string,
  submit: (email: string, password: string, how: SignInMode) => void,
): HTMLElement {
  let how: SignInMode = knownEmail ? "login" : "register";
  // Not type="email", for which Chromium turns an accented domain into Punycode and other browsers do not.
  const email = el("input", {
    attributes: { autocapitalize: "none" },
    spellcheck: false,
    inputMode: "email",
    autocomplete: "username",
    value: knownEmail,
  });
  const password = passwordField(accountWords.password(), "new-password");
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
    password.askFor(how === "login" ? "current-password" : "new-password");
    fill(go, how === "login" ? accountWords.signIn() : accountWords.register());
  }
  choose(how);

  return form(
    () => submit(email.value, password.input.value, how),
    modes.element,
    el("label", {}, accountWords.email(), email),
    password.element,
    go,
  );
}
