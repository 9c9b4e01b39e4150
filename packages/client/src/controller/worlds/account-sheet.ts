import { Refusal } from "@romp/shared/protocol/codes";
import { listOf } from "@romp/shared/words/catalogue";
import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { around } from "../../ui/wording.ts";
import { accountWords } from "../../words/account.ts";
import { openSheet } from "../sheet.ts";
import { Account } from "./account.ts";
import { leaveWorlds } from "./party-requests.ts";
import { passwordField } from "./password-field.ts";
import { Shelf } from "./shelf.ts";
import { signInForm } from "./sign-in-form.ts";
import { form, StepPanel } from "./step-panel.ts";
import "./world-picker.css";

/** Signing in and out and looking after an account, for any player. */
export function openAccountSheet(link: PhoneLink): void {
  const page = new AbortController();
  const account = new Account(link);
  const step = new StepPanel();

  const attempt = (work: () => Promise<void>): Promise<void> =>
    step.attempt(() =>
      work().catch((error: unknown) => {
        if (account.token && error instanceof Refusal && error.code === "AUTH_FAILED") {
          account.expire();
          showStart();
        }
        throw error;
      }),
    );

  const finish = (work: () => Promise<void> | void, news: string): Promise<void> =>
    attempt(async () => {
      await work();
      page.abort();
      toast(news);
    });

  function showStart(): void {
    const signIn: Account["signIn"] = (...typed) => finish(() => account.signIn(...typed), accountWords.signedIn());
    if (!account.token) {
      return step.show(accountWords.optional(), signInForm(account.email, accountWords.whyForPlayers(), signIn));
    }
    step.show(
      el("span", {}, ...around(el("bdi", {}, account.email), (email) => accountWords.signedInAs({ email }))),
      button(accountWords.signOut(), () => finish(() => account.signOut(), accountWords.signedOut())),
      button(accountWords.changePassword(), showPasswordChange),
      button(accountWords.deleteAccount(), () => attempt(showDeletion)),
    );
  }

  function showPasswordChange(): void {
    const current = passwordField(accountWords.currentPassword(), "current-password");
    const next = passwordField(accountWords.newPassword(), "new-password");
    const change = (): Promise<void> => account.changePassword(current.input.value, next.input.value);
    step.show(
      accountWords.changePassword(),
      form(
        () => finish(change, accountWords.passwordChanged()),
        // It tells a password manager whose password this is.
        el("input", { autocomplete: "username", value: account.email, hidden: true }),
        current.element,
        next.element,
        el("button", { className: "ui-button main" }, accountWords.changePassword()),
      ),
      button(accountWords.back(), showStart),
    );
  }

  async function showDeletion(): Promise<void> {
    const worlds = (await new Shelf(link.memory).list()).filter(({ isHome }) => !isHome);
    const names = listOf(worlds.map(({ name }) => name));
    const password = passwordField(accountWords.password(), "current-password");
    // The server looks at the password first, so a wrong one moves no party.
    const remove = (): Promise<void> =>
      account.delete(password.input.value).catch(async (error: unknown) => {
        if (!(error instanceof Refusal && error.reason === "accountInUse")) throw error;
        await leaveWorlds(link, worlds);
        await account.delete(password.input.value);
      });
    step.show(
      accountWords.accountWillGo(),
      el("p", {}, worlds.length > 0 ? accountWords.accountLossWith({ names }) : accountWords.accountLoss()),
      form(
        () => finish(remove, accountWords.accountDeleted()),
        password.element,
        el("button", { className: "ui-button danger" }, accountWords.deleteForGood()),
      ),
      button(accountWords.back(), showStart),
    );
  }

  link.on("status", ({ state }) => state === "closed" && page.abort(), page.signal);
  openSheet(accountWords.account(), page.signal, () => [step.element]);
  showStart();
}
