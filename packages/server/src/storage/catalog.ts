import { randomInt } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import type { Database } from "./database.ts";
import { isoDate } from "./tables.ts";

export const MAX_WORLDS_PER_ACCOUNT = 20;

export interface WorldListing {
  id: string;
  name: string;
  seed: number;
  createdAt: string;
}

const LISTING = ["id", "name", "seed", "created_at as createdAt"] as const;

/** Which worlds each account has. */
export class Catalog {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  create(accountId: string, name: string): Promise<WorldListing> {
    return this.#db.transaction().execute(async (db) => {
      // Writing the account's row locks it, so that two requests cannot both take the last place.
      const account = await db
        .updateTable("accounts")
        .set((row) => ({ created_at: row.ref("created_at") }))
        .where("id", "=", accountId)
        .returning("id")
        .executeTakeFirst();
      if (!account) throw Refusal.of("AUTH_FAILED", "accountGone");
      const owned = await db.selectFrom("worlds").select("id").where("owner_id", "=", accountId).execute();
      if (owned.length >= MAX_WORLDS_PER_ACCOUNT) {
        throw Refusal.of("CONFLICT", "tooManyWorlds", { max: MAX_WORLDS_PER_ACCOUNT });
      }
      return db
        .insertInto("worlds")
        .values({
          id: nanoid(),
          owner_id: accountId,
          name,
          seed: randomInt(2 ** 31),
          created_at: isoDate(this.#clock.wallMs()),
          data: "null",
        })
        .returning(LISTING)
        .executeTakeFirstOrThrow();
    });
  }

  /** Newest first. */
  list(accountId: string): Promise<WorldListing[]> {
    return this.#db
      .selectFrom("worlds")
      .select(LISTING)
      .where("owner_id", "=", accountId)
      .orderBy("created_at", "desc")
      .orderBy("id")
      .execute();
  }

  /** Another account's world looks the same as none. The id is compared here, as PostgreSQL rejects some text outright. */
  async find(worldId: string, accountId: string): Promise<WorldListing | undefined> {
    return (await this.list(accountId)).find(({ id }) => id === worldId);
  }

  async get(worldId: string, accountId: string): Promise<WorldListing> {
    const world = await this.find(worldId, accountId);
    if (!world) throw Refusal.of("NOT_FOUND", "noSuchWorld");
    return world;
  }
}
