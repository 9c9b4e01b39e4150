import { randomInt } from "node:crypto";
import type { WorldSave } from "@romp/shared/games/game";
import { Refusal } from "@romp/shared/protocol/codes";
import type { Kysely } from "kysely";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import { writeCharacters } from "./characters.ts";
import type { Database } from "./database.ts";
import { isoDate, type Tables } from "./tables.ts";

export const MAX_WORLDS_PER_ACCOUNT = 20;

export interface WorldListing {
  id: string;
  name: string;
  seed: number;
  createdAt: string;
}

const LISTING = ["id", "name", "seed", "created_at as createdAt"] as const;

export interface NewWorld {
  name: string;
  /** Without them, fresh land. */
  contents?: { seed: number; saved: WorldSave } | undefined;
}

/** Refuses unless the account has room for one more world. `db` is a transaction, which keeps that place until it ends. */
export async function reservePlace(db: Kysely<Tables>, accountId: string): Promise<void> {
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
}

export async function insertWorld(
  db: Kysely<Tables>,
  ownerId: string,
  { name, contents }: NewWorld,
  createdAt: string,
): Promise<WorldListing> {
  const { seed, saved } = contents ?? { seed: randomInt(2 ** 31), saved: { data: null, characters: {} } };
  const world = await db
    .insertInto("worlds")
    .values({ id: nanoid(), owner_id: ownerId, name, seed, created_at: createdAt, data: JSON.stringify(saved.data) })
    .returning(LISTING)
    .executeTakeFirstOrThrow();
  const characters = Object.entries(saved.characters).map(([id, data]) => [id, JSON.stringify(data)] as const);
  await writeCharacters(db, world.id, new Map(characters), createdAt);
  return world;
}

/** Which worlds each account has. */
export class Catalog {
  readonly #db: Database;
  readonly #clock: Clock;

  constructor(db: Database, clock: Clock) {
    this.#db = db;
    this.#clock = clock;
  }

  create(accountId: string, name: string, contents?: NewWorld["contents"]): Promise<WorldListing> {
    return this.#db.transaction().execute(async (db) => {
      await reservePlace(db, accountId);
      return insertWorld(db, accountId, { name, contents }, isoDate(this.#clock.wallMs()));
    });
  }

  async rename(worldId: string, ownerId: string, name: string): Promise<WorldListing> {
    const world = await this.get(worldId, ownerId);
    await this.#db.updateTable("worlds").set({ name }).where("id", "=", worldId).execute();
    return { ...world, name };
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
