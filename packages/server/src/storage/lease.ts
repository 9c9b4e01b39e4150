import type { WorldSave } from "@romp/shared/games/game";
import type { Expression, ExpressionBuilder, Kysely, SqlBool, Updateable } from "kysely";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import { readCharacters, writeCharacters } from "./characters.ts";
import type { Database } from "./database.ts";
import { isoDate, type Tables } from "./tables.ts";
import type { Changes } from "./unsaved.ts";

export const LEASE_MS = 12_000;
export const RENEW_EVERY_MS = 3000;

/** What may be changed from outside, by any process, while a world is open. */
export interface Title {
  name: string;
  ownerId: string;
}

const RELEASED = { lease_id: null, lease_session_id: null, lease_until: null };

/**
 * Whether no other process has the world. The caller has ruled out its own, and so on SQLite, which serves one
 * process, any lease is left over from before a restart.
 */
export function isFree(row: ExpressionBuilder<Tables, "worlds">, db: Database, clock: Clock): Expression<SqlBool> {
  if (!db.shared) return row.and([]);
  return row.or([row("lease_until", "is", null), row("lease_until", "<=", isoDate(clock.wallMs()))]);
}

/**
 * The right to write one world. Its expiry only lets another process take over. What keeps two from both writing is
 * that every write names the lease, so a stalled process or a wrong clock can never overwrite its successor's work.
 */
export class Lease {
  readonly #id = nanoid();
  readonly #worldId: string;
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(worldId: string, db: Database, clock: Clock) {
    this.#worldId = worldId;
    this.#db = db;
    this.#clock = clock;
  }

  /** Gives what is saved, or the session that has the world, or null if it has been deleted. */
  take(sessionId: string): Promise<{ saved: WorldSave } | { openIn: string } | null> {
    return this.#db.transaction().execute(async (db) => {
      for (;;) {
        const taken = await db
          .updateTable("worlds")
          .set({ lease_id: this.#id, lease_session_id: sessionId, ...this.#extended() })
          .where("id", "=", this.#worldId)
          // A session that asks again has been brought back here, so its last process has no claim.
          .where((row) => row.or([isFree(row, this.#db, this.#clock), row("lease_session_id", "=", sessionId)]))
          .returning("data")
          .executeTakeFirst();
        if (taken)
          return { saved: { data: JSON.parse(taken.data), characters: await readCharacters(db, this.#worldId) } };

        const held = await db
          .selectFrom("worlds")
          .select("lease_session_id")
          .where("id", "=", this.#worldId)
          .executeTakeFirst();
        if (!held) return null;
        if (held.lease_session_id !== null) return { openIn: held.lease_session_id };
        // It was released between the two statements.
      }
    });
  }

  /** Gives the world's name and owner as they are now, or nothing once the lease is no longer ours. */
  renew(): Promise<Title | undefined> {
    return this.#update(this.#db, this.#extended());
  }

  /** Writes everything or nothing. False once the lease is no longer ours. */
  save({ data, characters }: Changes, then: "keep" | "release"): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const held = await this.#update(db, { data, ...(then === "release" ? RELEASED : this.#extended()) });
      if (held) await writeCharacters(db, this.#worldId, characters, isoDate(this.#clock.wallMs()));
      return held !== undefined;
    });
  }

  #update(db: Kysely<Tables>, columns: Updateable<Tables["worlds"]>): Promise<Title | undefined> {
    return db
      .updateTable("worlds")
      .set(columns)
      .where("id", "=", this.#worldId)
      .where("lease_id", "=", this.#id)
      .returning(["name", "owner_id as ownerId"])
      .executeTakeFirst();
  }

  #extended(): { lease_until: string } {
    return { lease_until: isoDate(this.#clock.wallMs() + LEASE_MS) };
  }
}
