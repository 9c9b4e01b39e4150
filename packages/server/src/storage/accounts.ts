import { Refusal } from "@romp/shared/protocol/codes";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import { Attempts } from "./attempts.ts";
import { type Credentials, isEmail } from "./credentials.ts";
import type { Database } from "./database.ts";
import { Passwords } from "./passwords.ts";
import { type SignedIn, type SignIn, SignIns } from "./sign-ins.ts";
import { isoDate } from "./tables.ts";

interface AccountsOptions {
  db: Database;
  jwtSecret: string;
  clock: Clock;
  passwords?: Passwords;
}

export class Accounts {
  readonly signIns: SignIns;
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #passwords: Passwords;
  readonly #attempts = new Attempts();

  constructor({ db, jwtSecret, clock, passwords = new Passwords() }: AccountsOptions) {
    this.#passwords = passwords;
    this.#db = db;
    this.signIns = new SignIns(db, jwtSecret, clock);
    this.#clock = clock;
  }

  async register({ email, password }: Credentials, address: string): Promise<SignIn> {
    await this.#attempts.register(address);
    const account = await this.#db
      .insertInto("accounts")
      .values({
        id: nanoid(),
        email,
        password_hash: await this.#passwords.hash(password),
        created_at: isoDate(this.#clock.wallMs()),
      })
      .onConflict((conflict) => conflict.column("email").doNothing())
      .returning(["id", "generation"])
      .executeTakeFirst();
    if (!account) throw Refusal.of("CONFLICT", "emailTaken");
    return this.signIns.issue(account);
  }

  async login({ email, password }: Credentials, address: string): Promise<SignIn> {
    const giveTryBack = await this.#attempts.login(address, email);
    const account = isEmail(email)
      ? await this.#db
          .selectFrom("accounts")
          .select(["id", "generation", "password_hash"])
          .where("email", "=", email)
          .executeTakeFirst()
      : undefined;
    const matches = await this.#passwords.matches(password, account?.password_hash);
    if (!account || !matches) throw Refusal.of("AUTH_FAILED", "wrongCredentials");
    await giveTryBack();
    return this.signIns.issue(account);
  }

  /** Ends every sign-in, and gives a new one. */
  async changePassword(accountId: string, password: string, newPassword: string, address: string): Promise<SignIn> {
    const oldHash = await this.#confirm(accountId, password, address);
    const account = await setPassword(this.#db, await this.#passwords.hash(newPassword), "password_hash", oldHash);
    if (!account) throw Refusal.of("AUTH_FAILED", "signInEnded");
    return this.signIns.issue(account);
  }

  /** With its worlds, and its characters in other people's. `check` may refuse once the password has passed. */
  async delete(accountId: string, password: string, address: string, check: () => Promise<void>): Promise<void> {
    await this.#confirm(accountId, password, address);
    await check();
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom("accounts").where("id", "=", accountId).execute();
      await db.deleteFrom("characters").where("id", "=", `account:${accountId}`).execute();
    });
  }

  /** For joining a party, which must work while the database is down. */
  accountIdOf(token: string | undefined): Promise<string> {
    return this.signIns.verifyOrTrust(token);
  }

  /** Someone holding a signed-in phone gets no more guesses than anyone else. Gives the hash that matched. */
  async #confirm(accountId: string, password: string, address: string): Promise<string> {
    const account = await this.#db
      .selectFrom("accounts")
      .select(["email", "password_hash"])
      .where("id", "=", accountId)
      .executeTakeFirst();
    if (!account) throw Refusal.of("AUTH_FAILED", "accountGone");
    const giveTryBack = await this.#attempts.login(address, account.email);
    // Not AUTH_FAILED, which tells a page to sign out.
    if (!(await this.#passwords.matches(password, account.password_hash)))
      throw Refusal.of("FORBIDDEN", "wrongPassword");
    await giveTryBack();
    return account.password_hash;
  }
}

/** Ends the account's sign-ins too. Naming it by its old hash loses to a reset that came in between. */
export function setPassword(
  db: Database,
  passwordHash: string,
  by: "email" | "password_hash",
  value: string,
): Promise<SignedIn | undefined> {
  return db
    .updateTable("accounts")
    .set((row) => ({ password_hash: passwordHash, generation: row("generation", "+", 1) }))
    .where(by, "=", value)
    .returning(["id", "generation"])
    .executeTakeFirst();
}
