import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("accounts")
    .addColumn("generation", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable("homes")
    .addColumn("id", "text", (column) => column.primaryKey().notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("opened_at", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("home_keys")
    .addColumn("device_key", "text", (column) => column.notNull())
    .addColumn("home_id", "text", (column) => column.notNull().references("homes.id").onDelete("cascade"))
    .addColumn("given_at", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("home_keys_pkey", ["device_key", "home_id"])
    .execute();
  await schema.createIndex("home_keys_by_home").on("home_keys").column("home_id").execute();
}
