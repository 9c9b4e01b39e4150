import { Refusal } from "@romp/shared/protocol/codes";
import { jwtVerify, SignJWT } from "jose";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import { Attempts } from "./attempts.ts";
import { type Credentials, isEmail } from "./credentials.ts";
import type { Database } from "./database.ts";
import { Passwords } from "./passwords.ts";
import { isoDate } from "./tables.ts";

const TOKEN_LIFE_S = 7 * 24 * 60 * 60;

interface SignIn {
  token: string;
  accountId: string;
}

interface AccountsOptions {
  db: Database;
  jwtSecret: string;
  clock: Clock;
  passwords?: Passwords;
}

export class Accounts {
  readonly #db: Database;
  readonly #key: Uint8Array;
  readonly #clock: Clock;
  readonly #passwords: Passwords;
  readonly #attempts = new Attempts();

  constructor({ db, jwtSecret, clock, passwords = new Passwords() }: AccountsOptions) {
    this.#passwords = passwords;
    this.#db = db;
    this.#key = new TextEncoder().encode(jwtSecret);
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
      .returning("id")
      .executeTakeFirst();
    if (!account) throw Refusal.of("CONFLICT", "emailTaken");
    return this.#signIn(account.id);
  }

  async login({ email, password }: Credentials, address: string): Promise<SignIn> {
    const giveTryBack = await this.#attempts.login(address, email);
    const account = isEmail(email)
      ? await this.#db
          .selectFrom("accounts")
          .select(["id", "password_hash"])
          .where("email", "=", email)
          .executeTakeFirst()
      : undefined;
    const matches = await this.#passwords.matches(password, account?.password_hash);
    if (!account || !matches) throw Refusal.of("AUTH_FAILED", "wrongCredentials");
    await giveTryBack();
    return this.#signIn(account.id);
  }

  /** It asks nothing of the database, so a signed-in phone can still join a race while that is down. */
  async accountIdOf(token: string | undefined): Promise<string> {
    const verified = await jwtVerify(token ?? "", this.#key, {
      algorithms: ["HS256"],
      requiredClaims: ["exp"],
      currentDate: new Date(this.#clock.wallMs()),
    }).catch(() => null);
    if (!verified?.payload.sub) throw Refusal.of("AUTH_FAILED", "signInExpired");
    return verified.payload.sub;
  }

  async #signIn(accountId: string): Promise<SignIn> {
    const nowS = Math.floor(this.#clock.wallMs() / 1000);
    const token = await new SignJWT()
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(accountId)
      .setIssuedAt(nowS)
      .setExpirationTime(nowS + TOKEN_LIFE_S)
      .sign(this.#key);
    return { token, accountId };
  }
}
