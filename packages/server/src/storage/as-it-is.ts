/** A look at the database that neither creates nor migrates it, for commands that run beside a server. */
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { pino } from "pino";
import type { Settings } from "../settings.ts";
import { reasonOf } from "./database.ts";
import { refuseIfNewer } from "./migrations.ts";
import { connectSqlite } from "./sqlite-direct.ts";

export type Place = Pick<Settings, "DATA_DIR" | "DATABASE_URL">;
/** Tables of any version, which the compiler cannot know. */
export type AnyTables = Record<string, Record<string, unknown>>;

export const sqliteFileIn = ({ DATA_DIR }: Place): string => join(DATA_DIR, "romp.sqlite");
/** The URL holds a password, so it is named and not quoted. */
export const nameOf = (place: Place): string => (place.DATABASE_URL ? "DATABASE_URL" : sqliteFileIn(place));

/**
 * Runs `look` on one snapshot, with the migrations that the database has had. Null if Romp has never written there.
 * A database that is damaged, newer or out of reach throws `Unreadable`.
 */
export async function lookAt<Seen>(
  place: Place,
  look: (snapshot: Kysely<AnyTables>, migrations: string[]) => Promise<Seen>,
): Promise<Seen | null> {
  const unreadable = (cause: unknown): never => {
    throw new Unreadable(`Cannot read the database at ${nameOf(place)}: ${reasonOf(cause)}`, { cause });
  };
  await using db = await connect(place).catch(unreadable);
  if (!db) return null;
  const snapshot = await db.startTransaction().setIsolationLevel("repeatable read").execute().catch(unreadable);
  try {
    const migrations = await examine(snapshot, place).catch(unreadable);
    return migrations.length > 0 ? await look(snapshot, migrations) : null;
  } finally {
    await snapshot.rollback().execute();
  }
}

export class Unreadable extends Error {}

async function connect(place: Place): Promise<Kysely<AnyTables> | null> {
  if (place.DATABASE_URL) {
    const { connectPostgres, withTlsCure } = await import("./postgres.ts");
    const db = new Kysely<AnyTables>({ dialect: connectPostgres(place.DATABASE_URL, pino({ level: "silent" })) });
    await sql`select 1`.execute(db).catch(withTlsCure);
    return db;
  }
  const file = sqliteFileIn(place);
  if (!statSync(file, { throwIfNoEntry: false })) return null;
  // On closing, a writer would fold an existing log into the file, and a reader would leave a new log behind.
  return new Kysely({ dialect: connectSqlite(file, { readOnly: existsSync(`${file}-wal`) }) });
}

async function examine(db: Kysely<AnyTables>, { DATABASE_URL }: Place): Promise<string[]> {
  if (!DATABASE_URL) {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
    if (rows[0]?.quick_check !== "ok") throw new Error("the file is damaged");
  }
  const record = DATABASE_URL
    ? sql`select 1 where to_regclass('kysely_migration') is not null`
    : sql`select 1 from sqlite_master where name = 'kysely_migration'`;
  if ((await record.execute(db)).rows.length === 0) return [];
  const applied = await db.selectFrom("kysely_migration").select("name").orderBy("name").execute();
  const migrations = applied.map(({ name }) => String(name));
  refuseIfNewer(migrations);
  return migrations;
}
