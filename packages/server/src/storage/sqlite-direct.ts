import { DatabaseSync, type SQLInputValue } from "node:sqlite";
import { type Dialect, SqliteDialect, type SqliteStatement } from "kysely";

const LOCK_WAIT_MS = 10_000;

/** SQLite on the caller's own thread, with nothing set up or migrated: for commands, which have no tick to hold up. */
export function connectSqlite(file: string, { readOnly = false } = {}): Dialect {
  const database = new DatabaseSync(file, { readOnly, timeout: LOCK_WAIT_MS });
  function prepare(text: string): SqliteStatement {
    const statement = database.prepare(text);
    const bound = (values: readonly unknown[]): SQLInputValue[] => values as SQLInputValue[];
    return {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...bound(values)),
      run: (values) => statement.run(...bound(values)),
      iterate: (values) => statement.iterate(...bound(values)),
    };
  }
  return new SqliteDialect({ database: { prepare, close: () => database.close() } });
}
