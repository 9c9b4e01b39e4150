import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("rooms")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("key_hash", "text", (column) => column.notNull().unique())
    .addColumn("door", "text", (column) => column.notNull().unique())
    .addColumn("setup", "text", (column) => column.notNull())
    .addColumn("session_id", "text")
    .addColumn("created_at", "text", (column) => column.notNull())
    .addColumn("opened_at", "text", (column) => column.notNull())
    .execute();
}
