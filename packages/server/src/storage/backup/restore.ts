import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { type Kysely, sql } from "kysely";
import { pino } from "pino";
import { type AnyTables, lookAt, nameOf, type Place, sqliteFileIn, Unreadable } from "../as-it-is.ts";
import { openDatabase, reasonOf } from "../database.ts";
import { holderOf, lockFolder } from "../folder-lock.ts";
import { LEASE_MS } from "../lease.ts";
import { MIGRATION_NAMES } from "../migrations.ts";
import { isoDate } from "../tables.ts";
import { writeSnapshot } from "./back-up.ts";
import { pagesOf, scratchDatabase, type Table, tablesAfter } from "./layout.ts";
import { type Staged, stage } from "./stage.ts";

/** Servers on PostgreSQL hold no lock, so a lease in one of these tables is the sign that people are playing. */
const LEASE_ENDS: Record<string, string> = { worlds: "lease_until", parties: "held_until" };

interface RestoreOptions {
  /** Without it, a database that holds anything is refused. */
  replace: boolean;
  wallMs: number;
}

/** `kept` is where the data that was replaced is now. */
export type Restored = Staged & { kept: string | null };

/** Makes the database hold what the backup does and nothing else, in one transaction. */
export async function restore(place: Place, file: string, options: RestoreOptions): Promise<Restored> {
  await using source = await scratchDatabase([]);
  const staged = await stage(file, source);

  using cleanUp = new DisposableStack();
  if (!place.DATABASE_URL) {
    const holder = holderOf(place.DATA_DIR);
    if (holder) throw new Error(`Romp is running (${holder}). Stop it, then restore. Nothing was changed.`);
    cleanUp.defer(lockFolder(place.DATA_DIR, options.wallMs));
  }
  // Opening it would migrate it, so a refusal must come first.
  let kept = await lookAt(place, async (db, migrations) => {
    await mustKeep(db, await tablesAfter(migrations), place, options);
    return null;
  }).catch((error: unknown) => setAside(error, place, options));

  const log = pino({ level: "silent" });
  await using target = await openDatabase({ dataDir: place.DATA_DIR, databaseUrl: place.DATABASE_URL, log });
  const tables = await tablesAfter();
  await (target as unknown as Kysely<AnyTables>).transaction().execute(async (db) => {
    const names = sql.join(tables.map(({ name }) => sql.table(name)));
    if (place.DATABASE_URL) await sql`lock table ${names} in exclusive mode`.execute(db);
    if (await mustKeep(db, tables, place, options)) {
      kept = join(newFolderForKept(place, options), "romp.backup");
      await writeSnapshot(db, MIGRATION_NAMES, kept, options.wallMs);
    }
    await copy(source, db, tables).catch((cause: unknown) => {
      throw new Error(`The database refused the backup: ${reasonOf(cause)}. Nothing was replaced.`, { cause });
    });
  });
  return { ...staged, kept };
}

async function copy(from: Kysely<AnyTables>, to: Kysely<AnyTables>, tables: Table[]): Promise<void> {
  for (const { name } of tables.toReversed()) await to.deleteFrom(name).execute();
  for await (const { table, rows } of pagesOf(from, tables)) await to.insertInto(table).values(rows).execute();
}

/** Whether the database holds anything. It throws if that may not be replaced. */
async function mustKeep(
  db: Kysely<AnyTables>,
  tables: Table[],
  place: Place,
  { replace, wallMs }: RestoreOptions,
): Promise<boolean> {
  for (const { name } of place.DATABASE_URL ? tables : []) {
    const column = LEASE_ENDS[name];
    if (!column) continue;
    const leased = db.selectFrom(name).select(column).where(column, ">", isoDate(wallMs));
    if (!(await leased.limit(1).executeTakeFirst())) continue;
    throw new Error(
      `Romp is running on this database, or was in the last ${LEASE_MS / 1000} s. ` +
        "Stop every process, then restore. Nothing was changed.",
    );
  }
  if ((await pagesOf(db, tables).next()).done) return false;
  if (replace) return true;
  throw new Error(
    `The database at ${nameOf(place)} already holds data, and nothing was changed. ` +
      "Add --replace to put the backup in its place. A copy of what is there now will be kept.",
  );
}

/** A SQLite file that is damaged or newer cannot be backed up, so it is kept as it is. */
function setAside(error: unknown, place: Place, options: RestoreOptions): string {
  if (!(error instanceof Unreadable) || place.DATABASE_URL) throw error;
  if (!options.replace) {
    throw new Error(`${error.message}\nNothing was changed. Add --replace to move it aside and restore the backup.`);
  }
  const folder = newFolderForKept(place, options);
  // A log that stayed behind would be applied to the new file, so it goes first.
  for (const file of ["-wal", "-shm", ""].map((ending) => sqliteFileIn(place) + ending).filter(existsSync)) {
    renameSync(file, join(folder, basename(file)));
  }
  return folder;
}

function newFolderForKept({ DATA_DIR }: Place, { wallMs }: RestoreOptions): string {
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  return mkdtempSync(join(DATA_DIR, `replaced-${isoDate(wallMs).slice(0, 10)}-`));
}
