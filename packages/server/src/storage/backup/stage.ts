/** A backup is first restored into a scratch database and migrated there, so a bad one never touches the real one. */
import { type Kysely, sql } from "kysely";
import type { AnyTables } from "../as-it-is.ts";
import { reasonOf } from "../database.ts";
import { migrate, unknownAmong } from "../migrations.ts";
import { type Counts, NewerBackup, NotABackup, readBackup } from "./backup-file.ts";

export interface Staged {
  madeAt: string;
  counts: Counts;
  /** Rows whose parent was missing from the backup, and which are left out. */
  orphans: number;
}

/** `db` must be new and empty. It is left in today's format, with nothing leased. */
export async function stage(file: string, db: Kysely<AnyTables>): Promise<Staged> {
  const { madeAt, counts } = await readBackup(file, async ({ migrations }, pages) => {
    const unknown = unknownAmong(migrations);
    if (unknown) throw new NewerBackup(`migration "${unknown}"`);
    await migrate(db, migrations);
    await sql`pragma foreign_keys = OFF`.execute(db);
    for await (const { table, rows } of pages) await db.insertInto(table).values(rows).execute();
  }).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${describeFailure(file, cause)} Nothing was changed.`, { cause });
  });
  const orphans = await dropOrphans(db);
  await sql`pragma foreign_keys = ON`.execute(db);
  await migrate(db);
  // They name processes and parties of the backup's day.
  await db.updateTable("worlds").set({ lease_id: null, lease_session_id: null, lease_until: null }).execute();
  await db.updateTable("rooms").set({ session_id: null }).execute();
  return { madeAt, counts, orphans };
}

function describeFailure(file: string, error: NodeJS.ErrnoException): string {
  if (error instanceof NewerBackup) return `${file} is from a newer Romp (${error.message}). Upgrade Romp first.`;
  if (error.code === "ENOENT") return `There is no file ${file}.`;
  if (error.syscall) return `Cannot read ${file}: ${error.message}.`;
  if (error instanceof NotABackup || error.message === "incorrect header check") {
    return `${file} is not a backup as \`romp backup\` writes one. It must not be unpacked, or saved again as text.`;
  }
  const isTerse = error.code?.startsWith("Z_") || error.constructor === Error;
  return `${file} is damaged${isTerse ? ` (${reasonOf(error)})` : ""}. Try another copy.`;
}

/** Deleting an account in `sqlite3`, which ignores foreign keys, leaves its worlds behind. They must not spoil a backup. */
async function dropOrphans(db: Kysely<AnyTables>): Promise<number> {
  const { rows } = await sql<{ table: string; rowid: number }>`
    select distinct "table", rowid from pragma_foreign_key_check`.execute(db);
  for (const { table, rowid } of rows) await db.deleteFrom(table).where("rowid", "=", rowid).execute();
  return rows.length === 0 ? 0 : rows.length + (await dropOrphans(db));
}
