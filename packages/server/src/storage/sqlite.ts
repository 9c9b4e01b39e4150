import { appendFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type Dialect, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import { migrate } from "./migrations.ts";
import { SqliteThread } from "./sqlite-thread.ts";

const START_UP_LOCK_WAIT_MS = 10_000;
/** Every other query waits behind one that is waiting for another program's lock. */
const LOCK_WAIT_MS = 100;
const WAL_ATTEMPTS = 50;
const SQLITE_BUSY = 5;

/** Whether another connection's lock was in the way. The low byte of an extended result code is the plain one. */
export const isBusy = (error: unknown): boolean =>
  error instanceof Error && "errcode" in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;

export async function openSqlite(file: string): Promise<{ dialect: Dialect; migrated: string[] }> {
  // It holds password hashes. SQLite gives its side files the same mode.
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await appendFile(file, "", { mode: 0o600 });
  const thread = new SqliteThread(file, START_UP_LOCK_WAIT_MS);
  const dialect: Dialect = {
    createDriver: () => thread,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
  const db = new Kysely({ dialect });
  try {
    await enterWal(db);
    // On SQLite, Kysely's migrator takes neither a lock nor a transaction.
    await sql`begin immediate`.execute(db);
    const migrated = await migrate(db);
    await sql`commit`.execute(db);
    await sql`pragma busy_timeout = ${sql.lit(LOCK_WAIT_MS)}`.execute(db);
    return { dialect, migrated };
  } catch (error) {
    await thread.destroy();
    throw error;
  }
}

/** When two processes switch a new file to WAL at once, one is turned away without waiting for the lock. */
async function enterWal(db: Kysely<unknown>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await sql`pragma journal_mode = WAL`.execute(db);
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || !isBusy(error)) throw error;
      await setTimeout(LOCK_WAIT_MS);
    }
  }
}
