import { appendFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { type Dialect, Kysely, SqliteDialect } from "kysely";
import { migrate } from "./migrations.ts";

const START_UP_LOCK_WAIT_MS = 10_000;
/** The driver is synchronous, so every session stands still while it waits for another program's lock. */
const LOCK_WAIT_MS = 100;
const WAL_ATTEMPTS = 50;

export async function openSqlite(file: string): Promise<{ dialect: Dialect; migrated: string[] }> {
  // It holds password hashes. SQLite gives its side files the same mode.
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await appendFile(file, "", { mode: 0o600 });
  const database = new Sqlite(file, { timeout: START_UP_LOCK_WAIT_MS });
  try {
    await enterWal(database);
    // With WAL this cannot corrupt the file, and it keeps a commit from holding the tick up for the disk.
    database.pragma("synchronous = NORMAL");
    database.pragma("foreign_keys = ON");
    const dialect = new SqliteDialect({ database });
    // On SQLite, Kysely's migrator takes neither a lock nor a transaction.
    database.exec("begin immediate");
    const migrated = await migrate(new Kysely({ dialect }));
    database.exec("commit");
    database.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return { dialect, migrated };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** When two processes switch a new file to WAL at once, one is turned away without waiting for the lock. */
async function enterWal(database: Sqlite.Database): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || !(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY"))
        throw error;
      await setTimeout(LOCK_WAIT_MS);
    }
  }
}
