import { api } from "../../net/api.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { deviceStorage } from "../../net/storage.ts";

const EMAIL_KEY = "romp:email";

/** The account that this phone is signed in to. */
export class Account {
  readonly #link: PhoneLink;

  constructor(link: PhoneLink) {
    this.#link = link;
  }

  get token(): string | undefined {
    return this.#link.memory.get("accountToken");
  }

  /** It outlasts an expired token, so that next week only the password is asked for. */
  get email(): string {
    return deviceStorage.getItem(EMAIL_KEY) ?? "";
  }

  async signIn(email: string, password: string, how: "login" | "register"): Promise<void> {
    const { token } = await api<{ token: string }>(`/auth/${how}`, { method: "POST", body: { email, password } });
    this.#link.setAccount(token);
    deviceStorage.setItem(EMAIL_KEY, email.trim());
  }

  expire(): void {
    this.#link.setAccount(undefined);
  }

  signOut(): void {
    this.expire();
    deviceStorage.removeItem(EMAIL_KEY);
  }

  /** Every other phone is signed out. */
  async changePassword(password: string, newPassword: string): Promise<void> {
    const request = { method: "POST", body: { password, newPassword }, accountToken: this.token } as const;
    this.#link.setAccount((await api<{ token: string }>("/auth/change-password", request)).token);
  }

  async delete(password: string): Promise<void> {
    await api("/auth/delete-account", { method: "POST", body: { password }, accountToken: this.token });
    this.signOut();
  }
}
