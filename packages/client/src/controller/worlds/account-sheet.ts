import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { around } from "../../ui/wording.ts";
import { accountWords } from "../../words/account.ts";
import { openSheet } from "../sheet.ts";
import { Account } from "./account.ts";
import { signInForm } from "./sign-in-form.ts";
import { StepPanel } from "./step-panel.ts";
import "./world-picker.css";

/** Signing in and out, for any player. */
export function openAccountSheet(link: PhoneLink): void {
  const page = new AbortController();
  const account = new Account(link);
  const step = new StepPanel();
  const finish = (news: string): void => {
    page.abort();
    toast(news);
  };
  const signIn: Account["signIn"] = (...typed) =>
    step.attempt(async () => {
      await account.signIn(...typed);
      finish(accountWords.signedIn());
    });
  const signOut = (): void => {
    account.signOut();
    finish(accountWords.signedOut());
  };

  link.on("status", ({ state }) => state === "closed" && page.abort(), page.signal);
  openSheet(accountWords.account(), page.signal, () => [step.element]);
  if (!account.token)
    step.show(accountWords.optional(), signInForm(account.email, accountWords.whyForPlayers(), signIn));
  else
    step.show(
      el("span", {}, ...around(el("bdi", {}, account.email), (email) => accountWords.signedInAs({ email }))),
      button(accountWords.signOut(), signOut),
    );
}
