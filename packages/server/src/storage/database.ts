import { join } from "node:path";
import { type Dialect, Kysely, sql } from "kysely";
import type { Logger } from "pino";
import { openSqlite } from "./sqlite.ts";
import type { Tables } from "./tables.ts";

/** Close it with `destroy()`. */
export class Database extends Kysely<Tables> {
  /** Whether other server processes may be using it too. */
  readonly shared: boolean;

  constructor(dialect: Dialect, shared: boolean) {
    super({ dialect });
    this.shared = shared;
  }
}

interface DatabaseOptions {
  dataDir: string;
  databaseUrl?: string | undefined;
  log: Logger;
}

/** PostgreSQL when there is a URL, and otherwise SQLite in the data folder. Either is migrated before it is returned. */
export async function openDatabase({ dataDir, databaseUrl, log }: DatabaseOptions): Promise<Database> {
  const file = join(dataDir, "romp.sqlite");
  try {
    const { dialect, migrated } = databaseUrl
      ? await (await import("./postgres.ts")).openPostgres(databaseUrl, log)
      : await openSqlite(file);
    if (migrated.length > 0) log.info({ migrated }, "database migrated");
    const db = new Database(dialect, Boolean(databaseUrl));
    // Kysely closes only a database that it has queried.
    await sql`select 1`.execute(db);
    return db;
  } catch (cause) {
    // The URL holds a password, so it is named and not quoted.
    throw new Error(`Cannot open the database at ${databaseUrl ? "DATABASE_URL" : file}: ${reasonOf(cause)}`, {
      cause,
    });
  }
}

/** A host name with several addresses fails with one error for each, and no message of its own. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
