import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import type { Database } from "./database.ts";
import { isoDate, type Tables } from "./tables.ts";

export const PARTY_LEASE_MS = 8000;
/** However long the server was off, a party is not brought back after this. */
export const LONGEST_SLEEP_MS = 24 * 3_600_000;

export type PartyRow = Pick<Tables["parties"], "id" | "code" | "data">;
type Row = ExpressionBuilder<Tables, "parties">;

/**
 * The saved parties, as one process sees them. Each row is leased to the process that has the party. As with a world,
 * every write names the holder, so a stalled process can never overwrite its successor's work.
 */
export class PartyRows {
  readonly #holder = nanoid();
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #waitMs: number;
  readonly #startedAtMs: number;

  /** A party that no process holds waits `waitMs` for someone to return, counting only while a server is up. */
  constructor(db: Database, clock: Clock, waitMs: number) {
    this.#db = db;
    this.#clock = clock;
    this.#waitMs = waitMs;
    this.#startedAtMs = clock.now();
  }

  /** False if another process has the party. */
  async write(party: PartyRow, then: "keep" | "release"): Promise<boolean> {
    const lease = then === "keep" ? this.#lease() : this.#noLease();
    const written = await this.#db
      .insertInto("parties")
      .values({ ...party, ...lease })
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(({ ref }) => ({ code: party.code, data: ref("excluded.data"), ...lease }))
          .where("parties.holder", "=", this.#holder),
      )
      .returning("id")
      .executeTakeFirst();
    return written !== undefined;
  }

  async remove(id: string): Promise<void> {
    await this.#db.deleteFrom("parties").where("id", "=", id).where("holder", "=", this.#holder).execute();
  }

  /** Gives those of `ids` that are still this process's. */
  async renew(ids: string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const renewal = this.#db.updateTable("parties").set(this.#lease()).where("holder", "=", this.#holder);
    return new Set((await renewal.where("id", "in", ids).returning("id").execute()).map(({ id }) => id));
  }

  /** The latest party with this id or code, whoever holds it. */
  find(key: "id" | "code", value: string): Promise<Pick<PartyRow, "id" | "code"> | undefined> {
    const parties = this.#db.selectFrom("parties").select(["id", "code"]).where(key, "=", value);
    return parties.where("held_until", ">", this.#expiry()).orderBy("held_until", "desc").executeTakeFirst();
  }

  /** Atomic: of two processes that want one party, one gets it. The caller has made sure that its own has none. */
  take(id: string): Promise<PartyRow | undefined> {
    return this.#db
      .updateTable("parties")
      .set(this.#lease())
      .where("id", "=", id)
      .where((row) => row.or([row("holder", "=", this.#holder), this.#isAsleep(row)]))
      .returning(["id", "code", "data"])
      .executeTakeFirst();
  }

  /** Deletes the parties that nobody returned to, and gives the codes of those that still wait. */
  async sweep(): Promise<Set<string>> {
    const isAsleep = (row: Row): Expression<SqlBool> => this.#isAsleep(row);
    await this.#db.deleteFrom("parties").where(isAsleep).where("held_until", "<=", this.#expiry()).execute();
    const waiting = await this.#db.selectFrom("parties").select("code").where(isAsleep).execute();
    return new Set(waiting.map(({ code }) => code));
  }

  /** SQLite serves one process, so there any other holder is left over from before a restart. */
  #isAsleep(row: Row): Expression<SqlBool> {
    const { held_until: now } = this.#noLease();
    const hasLapsed = this.#db.shared ? row("held_until", "<=", now) : row("holder", "!=", this.#holder);
    return row.or([row("holder", "is", null), hasLapsed]);
  }

  #expiry(): string {
    const hasWaited = this.#clock.now() - this.#startedAtMs >= this.#waitMs;
    return isoDate(this.#clock.wallMs() - (hasWaited ? this.#waitMs : LONGEST_SLEEP_MS));
  }

  #lease(): { holder: string; held_until: string } {
    return { holder: this.#holder, held_until: isoDate(this.#clock.wallMs() + PARTY_LEASE_MS) };
  }

  #noLease(): { holder: null; held_until: string } {
    return { holder: null, held_until: isoDate(this.#clock.wallMs()) };
  }
}
