import { hash } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";
import { HOME_PREFIX } from "@romp/shared/protocol/home";
import type { Kysely } from "kysely";
import { nanoid } from "nanoid";
import type { Clock } from "../clock.ts";
import { Attempts } from "./attempts.ts";
import { insertWorld, MAX_WORLDS_PER_ACCOUNT, type NewWorld, reservePlace, type WorldListing } from "./catalog.ts";
import type { Database } from "./database.ts";
import { isoDate, type Tables } from "./tables.ts";

const DAY_MS = 86_400_000;
/** How long a home must have stayed shut before a full server may drop it for a new one. */
export const KEPT_MS = { neverPlayed: DAY_MS, played: 365 * DAY_MS };

export type Home = WorldListing & { ownerId: string };

/** A device's id is its secret, and this is all that is kept of it. */
export const deviceKeyOf = (deviceId: string): string => hash("sha256", deviceId, "base64url");

/**
 * Worlds that were made with no account. Each has an owner of its own, which nobody can sign in as, and opens for the
 * devices that hold a key to it. Where a request comes from counts for nothing: behind a proxy, everyone looks local.
 */
export class Homes {
  readonly #db: Database;
  readonly #clock: Clock;
  readonly #maxHomes: number;
  readonly #attempts = new Attempts();
  #line: Promise<unknown> = Promise.resolve();

  constructor(db: Database, clock: Clock, maxHomes: number) {
    this.#db = db;
    this.#clock = clock;
    this.#maxHomes = maxHomes;
  }

  /** The one whose key it was given last comes first. */
  list(deviceKey: string): Promise<Home[]> {
    return this.#db
      .selectFrom("home_keys")
      .innerJoin("worlds", "worlds.owner_id", "home_keys.home_id")
      .select(["id", "name", "seed", "created_at as createdAt", "owner_id as ownerId"])
      .where("device_key", "=", deviceKey)
      .orderBy("given_at", "desc")
      .orderBy("id")
      .execute();
  }

  /** A home that the device has no key to looks the same as none. */
  async get(worldId: string, deviceKey: string): Promise<Home> {
    const home = (await this.list(deviceKey)).find(({ id }) => id === worldId);
    if (!home) throw Refusal.of("NOT_FOUND", "noSuchWorld");
    return home;
  }

  /** The home of the first of these devices that has one, or else a new one for them all. */
  findOrCreate(deviceKeys: string[], world: NewWorld, address: string): Promise<Home> {
    return this.#inTurn(async () => {
      for (const deviceKey of deviceKeys) {
        const [home] = await this.list(deviceKey);
        if (home) return home;
      }
      return this.#create(deviceKeys, world, address);
    });
  }

  create(deviceKey: string, world: NewWorld, address: string): Promise<Home> {
    return this.#inTurn(() => this.#create([deviceKey], world, address));
  }

  giveKeys({ ownerId }: Home, deviceKeys: string[]): Promise<void> {
    return this.#db.transaction().execute((db) => this.#giveKeys(db, ownerId, deviceKeys));
  }

  async noteOpened({ ownerId }: Home): Promise<void> {
    await this.#db
      .updateTable("homes")
      .set({ opened_at: this.#dateAgo(0) })
      .where("id", "=", ownerId)
      .execute();
  }

  /** The world becomes the account's, and its keys open nothing any more. */
  claim({ ownerId }: Home, accountId: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await reservePlace(db, accountId);
      const { numUpdatedRows } = await db
        .updateTable("worlds")
        .set({ owner_id: accountId })
        .where("owner_id", "=", ownerId)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw Refusal.of("NOT_FOUND", "noSuchWorld");
      await forgetHome(db, ownerId);
    });
  }

  /** For once its world has been deleted. */
  forget({ ownerId }: Home): Promise<void> {
    return forgetHome(this.#db, ownerId);
  }

  /** So that a screen and a phone that tap at once make one home between them. */
  #inTurn(act: () => Promise<Home>): Promise<Home> {
    const result = this.#line.then(act);
    this.#line = Promise.allSettled([result]);
    return result;
  }

  async #create(deviceKeys: string[], world: NewWorld, address: string): Promise<Home> {
    if (this.#maxHomes === 0) throw Refusal.of("FORBIDDEN", "homesOff");
    await this.#attempts.register(address);
    return this.#db.transaction().execute(async (db) => {
      await this.#makeRoom(db);
      const [id, now] = [HOME_PREFIX + nanoid(), this.#dateAgo(0)];
      // An email with no @ is never looked up, so nobody can sign in as this or register over it.
      await db.insertInto("accounts").values({ id, email: id, password_hash: "", created_at: now }).execute();
      await db.insertInto("homes").values({ id, opened_at: now }).execute();
      await this.#giveKeys(db, id, deviceKeys);
      return { ...(await insertWorld(db, id, world, now)), ownerId: id };
    });
  }

  async #makeRoom(db: Kysely<Tables>): Promise<void> {
    const { count } = await db.selectFrom("homes").select(db.fn.countAll().as("count")).executeTakeFirstOrThrow();
    if (Number(count) < this.#maxHomes) return;
    const longestShut = db
      .selectFrom("homes")
      .innerJoin("worlds", "worlds.owner_id", "homes.id")
      .select("homes.id")
      .orderBy("opened_at")
      .limit(1);
    const spare =
      (await longestShut
        .where("opened_at", "<=", this.#dateAgo(KEPT_MS.neverPlayed))
        .where("data", "=", "null")
        .executeTakeFirst()) ??
      (await longestShut.where("opened_at", "<=", this.#dateAgo(KEPT_MS.played)).executeTakeFirst());
    if (!spare) throw Refusal.of("SERVER_FULL", "tooManyHomes", { max: this.#maxHomes });
    await forgetHome(db, spare.id);
  }

  async #giveKeys(db: Kysely<Tables>, homeId: string, deviceKeys: string[]): Promise<void> {
    const given = { given_at: this.#dateAgo(0) };
    for (const deviceKey of new Set(deviceKeys)) {
      const others = await db
        .selectFrom("home_keys")
        .select("home_id")
        .where("device_key", "=", deviceKey)
        .where("home_id", "!=", homeId)
        .execute();
      if (others.length >= MAX_WORLDS_PER_ACCOUNT) {
        throw Refusal.of("CONFLICT", "tooManyKeys", { max: MAX_WORLDS_PER_ACCOUNT });
      }
      await db
        .insertInto("home_keys")
        .values({ device_key: deviceKey, home_id: homeId, ...given })
        .onConflict((conflict) => conflict.columns(["device_key", "home_id"]).doUpdateSet(given))
        .execute();
    }
  }

  #dateAgo(ms: number): string {
    return isoDate(this.#clock.wallMs() - ms);
  }
}

/** Its keys go with it, and its world if it still has one. */
async function forgetHome(db: Kysely<Tables>, homeId: string): Promise<void> {
  await db.deleteFrom("accounts").where("id", "=", homeId).execute();
}
