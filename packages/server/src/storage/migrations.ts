import { type Kysely, sql } from "kysely";
import { type Migration, Migrator } from "kysely/migration";

/** Run in the order of their names. One that has been released is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  "001-accounts-and-worlds": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("accounts")
        .addColumn("id", "text", (column) => column.primaryKey().notNull())
        .addColumn("email", "text", (column) => column.notNull().unique())
        .addColumn("password_hash", "text", (column) => column.notNull())
        .addColumn("created_at", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("worlds")
        .addColumn("id", "text", (column) => column.primaryKey().notNull())
        .addColumn("owner_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("seed", "integer", (column) => column.notNull())
        .addColumn("created_at", "text", (column) => column.notNull())
        .addColumn("data", "text", (column) => column.notNull())
        .addColumn("lease_id", "text")
        .addColumn("lease_session_id", "text")
        .addColumn("lease_until", "text")
        .execute();
      await schema.createIndex("worlds_by_owner").on("worlds").column("owner_id").execute();
      await schema
        .createTable("characters")
        .addColumn("world_id", "text", (column) => column.notNull().references("worlds.id").onDelete("cascade"))
        .addColumn("id", "text", (column) => column.notNull())
        .addColumn("data", "text", (column) => column.notNull())
        .addColumn("changed_at", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("characters_pkey", ["world_id", "id"])
        .execute();
    },
  },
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
