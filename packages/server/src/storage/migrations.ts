import { type Kysely, sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import * as accountsAndWorlds from "./migrations/001-accounts-and-worlds.ts";
import * as parties from "./migrations/002-parties.ts";
import * as homes from "./migrations/003-homes.ts";
import * as rooms from "./migrations/004-rooms.ts";
import * as profiles from "./migrations/005-profiles.ts";

/** Run in the order of their names. One that has been released is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-accounts-and-worlds": accountsAndWorlds,
  "002-parties": parties,
  "003-homes": homes,
  "004-rooms": rooms,
  "005-profiles": profiles,
};

export const MIGRATION_NAMES = Object.keys(MIGRATIONS).sort();

/** Brings the tables up to date, or as far as `names` go, and returns the names of the migrations that this took. */
export async function migrate<Schema>(
  db: Kysely<Schema>,
  names: readonly string[] = MIGRATION_NAMES,
): Promise<string[]> {
  const wanted = Object.fromEntries(Object.entries(MIGRATIONS).filter(([name]) => names.includes(name)));
  const migrator = new Migrator({ db, provider: { getMigrations: async () => wanted } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (!error) return results.map(({ migrationName }) => migrationName);

  const applied = await sql<{ name: string }>`select name from kysely_migration`.execute(db).catch(() => null);
  refuseIfNewer(applied?.rows.map(({ name }) => name) ?? []);
  throw error;
}

export const unknownAmong = (names: readonly string[]): string | undefined =>
  names.find((name) => !Object.hasOwn(MIGRATIONS, name));

export function refuseIfNewer(applied: readonly string[]): void {
  const unknown = unknownAmong(applied);
  if (unknown === undefined) return;
  throw new Error(
    `it was written by a newer version of Romp (migration "${unknown}") and has been left as it is. ` +
      "Upgrade Romp, or restore a backup made by this version.",
  );
}
