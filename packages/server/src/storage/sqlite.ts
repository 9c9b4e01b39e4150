import { appendFile, mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { type Dialect, Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import { migrate } from "./migrations.ts";

const START_UP_LOCK_WAIT_MS = 10_000;
/** The driver is synchronous, so every session stands still while it waits for another program's lock. */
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
  const database = new DatabaseSync(file, { timeout: START_UP_LOCK_WAIT_MS });
  try {
    await enterWal(database);
    // With WAL this cannot corrupt the file, and it keeps a commit from holding the tick up for the disk.
    database.exec("pragma synchronous = NORMAL");
    database.exec("pragma foreign_keys = ON");
    const dialect = new SqliteDialect({ database: forKysely(database) });
    // On SQLite, Kysely's migrator takes neither a lock nor a transaction.
    database.exec("begin immediate");
    const migrated = await migrate(new Kysely({ dialect }));
    database.exec("commit");
    database.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
    return { dialect, migrated };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Node's own SQLite, in the shape that Kysely asks for. */
function forKysely(database: DatabaseSync): SqliteDatabase {
  return {
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.isTransaction;
    },
    prepare(text: string): SqliteStatement {
      const statement = database.prepare(text);
      return {
        reader: statement.columns().length > 0,
        all: (values) => statement.all(...(values as SQLInputValue[])),
        run: (values) => statement.run(...(values as SQLInputValue[])),
        iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
      };
    },
  };
}

/** When two processes switch a new file to WAL at once, one is turned away without waiting for the lock. */
async function enterWal(database: DatabaseSync): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      database.exec("pragma journal_mode = WAL");
      return;
    } catch (error) {
      if (attempt === WAL_ATTEMPTS || !isBusy(error)) throw error;
      await setTimeout(LOCK_WAIT_MS);
    }
  }
}
