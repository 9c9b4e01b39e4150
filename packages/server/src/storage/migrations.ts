import { type Kysely, sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import * as accountsAndWorlds from "./migrations/001-accounts-and-worlds.ts";
import * as parties from "./migrations/002-parties.ts";
import * as homes from "./migrations/003-homes.ts";
import * as rooms from "./migrations/004-rooms.ts";

/** Run in the order of their names. One that has been released is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-accounts-and-worlds": accountsAndWorlds,
  "002-parties": parties,
  "003-homes": homes,
  "004-rooms": rooms,
};

/** Brings the tables up to date, and returns the names of the migrations that this took. */
export async function migrate<Schema>(db: Kysely<Schema>): Promise<string[]> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (!error) return results.map(({ migrationName }) => migrationName);

  const applied = await sql<{ name: string }>`select name from kysely_migration`.execute(db).catch(() => null);
  const unknown = applied?.rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (!unknown) throw error;
  throw new Error(
    `it was written by a newer version of Romp (migration "${unknown.name}") and has been left as it is. ` +
      "Upgrade Romp, or restore a backup made by this version.",
  );
}
