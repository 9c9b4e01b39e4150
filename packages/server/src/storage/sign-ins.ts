import { Refusal } from "@romp/shared/protocol/codes";
import { jwtVerify, SignJWT } from "jose";
import { type Clock, within } from "../clock.ts";
import type { Database } from "./database.ts";

const TOKEN_LIFE_S = 7 * 24 * 60 * 60;
/** The longest that a silent database keeps a signed-in phone out of a party. */
export const DATABASE_WAIT_MS = 1000;
/** A deleted account's generation, which no token has. */
const GONE = Number.POSITIVE_INFINITY;

export interface SignIn {
  token: string;
  accountId: string;
}

export interface SignedIn {
  id: string;
  generation: number;
}

/** Tokens. Each names its account's generation, so raising that ends them all, whichever process raised it. */
export class SignIns {
  readonly #db: Database;
  readonly #key: Uint8Array;
  readonly #clock: Clock;
  /** By account id, as last read. */
  readonly #generations = new Map<string, number>();
  readonly #newlyEnded = new Set<string>();

  constructor(db: Database, jwtSecret: string, clock: Clock) {
    this.#db = db;
    this.#key = new TextEncoder().encode(jwtSecret);
    this.#clock = clock;
  }

  /** Whether any token has passed through this process. */
  get isInUse(): boolean {
    return this.#generations.size > 0;
  }

  async issue({ id, generation }: SignedIn): Promise<SignIn> {
    this.#learn(id, generation);
    const nowS = Math.floor(this.#clock.wallMs() / 1000);
    const token = await new SignJWT({ generation })
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(id)
      .setIssuedAt(nowS)
      .setExpirationTime(nowS + TOKEN_LIFE_S)
      .sign(this.#key);
    return { token, accountId: id };
  }

  /** Gives the account's id. */
  async verify(token: string | undefined): Promise<string> {
    const claimed = await this.#open(token);
    await this.#read([claimed.id]);
    return this.#judge(claimed);
  }

  /** When the database fails or is slow, it goes by what this process last knew. */
  async verifyOrTrust(token: string | undefined): Promise<string> {
    const claimed = await this.#open(token);
    await within(this.#clock, DATABASE_WAIT_MS, Promise.allSettled([this.#read([claimed.id])]));
    return this.#judge(claimed);
  }

  /** Those of these accounts whose sign-ins have been ended since the last call. */
  async takeEnded(accountIds: string[]): Promise<string[]> {
    if (accountIds.length > 0) await this.#read(accountIds);
    const ended = accountIds.filter((id) => this.#newlyEnded.has(id));
    this.#newlyEnded.clear();
    return ended;
  }

  async #open(token: string | undefined): Promise<SignedIn> {
    const verified = await jwtVerify<{ generation?: number }>(token ?? "", this.#key, {
      algorithms: ["HS256"],
      requiredClaims: ["exp"],
      currentDate: new Date(this.#clock.wallMs()),
    }).catch(() => null);
    if (!verified?.payload.sub) throw Refusal.of("AUTH_FAILED", "signInExpired");
    // The first release's tokens name none.
    return { id: verified.payload.sub, generation: verified.payload.generation ?? 0 };
  }

  async #read(accountIds: string[]): Promise<void> {
    const rows = await this.#db
      .selectFrom("accounts")
      .select(["id", "generation"])
      .where("id", "in", accountIds)
      .execute();
    const found = new Map(rows.map(({ id, generation }) => [id, generation]));
    for (const id of accountIds) this.#learn(id, found.get(id) ?? GONE);
  }

  /** It never goes back, as answers may come out of order. */
  #learn(accountId: string, generation: number): void {
    const known = this.#generations.get(accountId);
    if (known !== undefined && generation <= known) return;
    if (known !== undefined) this.#newlyEnded.add(accountId);
    this.#generations.set(accountId, generation);
  }

  #judge({ id, generation }: SignedIn): string {
    const latest = this.#generations.get(id) ?? generation;
    if (latest === GONE) throw Refusal.of("AUTH_FAILED", "accountGone");
    if (generation < latest) throw Refusal.of("AUTH_FAILED", "signInEnded");
    return id;
  }
}
