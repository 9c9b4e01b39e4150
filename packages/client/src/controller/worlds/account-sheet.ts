import type { PhoneLink } from "../../net/phone-link.ts";
import { el } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { openSheet } from "../sheet.ts";
import { Account } from "./account.ts";
import { signInForm } from "./sign-in-form.ts";
import { StepPanel } from "./step-panel.ts";
import "./world-picker.css";

const WHY = "It keeps your shells on any phone, and your own islands know you.";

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
      finish("Signed in.");
    });
  const signOut = (): void => {
    account.signOut();
    finish("Signed out. You're playing as a guest.");
  };

  link.on("status", ({ state }) => state === "closed" && page.abort(), page.signal);
  openSheet("Account", page.signal, () => [step.element]);
  if (!account.token) step.show("You don't need one to play", signInForm(account.email, WHY, signIn));
  else step.show(el("span", {}, "Signed in as ", el("bdi", {}, account.email)), button("Sign out", signOut));
}
