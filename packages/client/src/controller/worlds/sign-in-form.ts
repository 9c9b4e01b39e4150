import { el, fill } from "../../ui/dom.ts";
import { button, choice } from "../../ui/widgets.ts";
import { form } from "./step-panel.ts";

type SignInMode = "login" | "register";

const ADVICE = "8 characters or more, and not one you use elsewhere. Romp sends no email, so keep it safe.";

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
  const reveal = button("Show", () => {
    password.type = password.type === "password" ? "text" : "password";
    fill(reveal, password.type === "password" ? "Show" : "Hide");
  });
  const advice = el("small", { id: "world-password-advice" });
  const go = el("button", { className: "ui-button main" });

  const modes = choice<SignInMode>(
    why,
    [
      ["register", "I'm new"],
      ["login", "I have an account"],
    ],
    choose,
  );
  function choose(chosen: SignInMode): void {
    how = chosen;
    modes.show(how);
    password.autocomplete = how === "login" ? "current-password" : "new-password";
    fill(advice, how === "register" && ADVICE);
    fill(go, how === "login" ? "Sign in" : "Create account");
  }
  choose(how);

  return form(
    () => submit(email.value, password.value, how),
    modes.element,
    el("label", {}, "Email", email),
    el(
      "div",
      { className: "world-field" },
      el("label", { htmlFor: password.id }, "Password"),
      el("div", { className: "world-row" }, password, reveal),
      advice,
    ),
    go,
  );
}
