import { Refusal } from "@romp/shared/protocol/codes";
import { api } from "../../net/api.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { deviceStorage } from "../../net/storage.ts";

export interface WorldListing {
  id: string;
  name: string;
  seed: number;
  createdAt: string;
  /** The session that has it open. */
  openIn?: string;
}

const EMAIL_KEY = "romp:email";

/** The account that this phone is signed in to, and its worlds. */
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

  async worlds(): Promise<WorldListing[]> {
    return (await api<{ worlds: WorldListing[] }>("/worlds", { accountToken: this.token })).worlds;
  }

  async create(name: string): Promise<WorldListing> {
    const request = { method: "POST", body: { name }, accountToken: this.token } as const;
    return (await api<{ world: WorldListing }>("/worlds", request)).world;
  }

  async delete({ id }: WorldListing): Promise<void> {
    await api(`/worlds/${id}`, { method: "DELETE", accountToken: this.token }).catch((error: unknown) => {
      // Another phone got there first.
      if (!(error instanceof Refusal && error.code === "NOT_FOUND")) throw error;
    });
  }
}
